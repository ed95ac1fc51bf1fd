# The part of fulcrum.cmd that builds. Prints the name of the folder in target\app that holds the current build.
# Each build has a folder named after its sources, so that no build changes a running program's files.
$ErrorActionPreference = 'Stop'
$root = Split-Path -Parent $PSScriptRoot
$builds = Join-Path $root 'target/app'
Set-Location -LiteralPath $root

$sources = @(Get-Item pom.xml, */pom.xml, engines/gdx-box2d/pom.xml) + @(Get-Item */src/main, engines/gdx-box2d/src/main | Get-ChildItem -Recurse -File)
$listing = ($sources | ForEach-Object { "$($_.FullName) $($_.Length) $($_.LastWriteTimeUtc.Ticks)" }) -join "`n"
$digest = [Security.Cryptography.SHA256]::Create().ComputeHash([Text.Encoding]::UTF8.GetBytes($listing))
$name = [BitConverter]::ToUInt32($digest, 0).ToString()
$app = Join-Path $builds $name
$complete = Join-Path $app 'complete'

# Windows lets one process hold the file, and lets go of it when that process dies.
function Wait-Lock {
    [void][IO.Directory]::CreateDirectory($builds)
    while ($true) {
        try { return [IO.File]::Open((Join-Path $builds 'build.lock'), 'OpenOrCreate', 'ReadWrite', 'None') }
        catch [IO.IOException] { Start-Sleep -Seconds 1 }
    }
}

function Invoke-Build {
    [Console]::Error.WriteLine('Building Fulcrum. The first build also downloads its libraries.')
    Remove-Item */target/launcher, engines/*/target/launcher -Recurse -Force -ErrorAction SilentlyContinue
    cmd /c '.\mvnw.cmd -B -q -Dlauncher -pl editor-app -am package >target\app\build.log 2>&1 <nul'
    if ($LASTEXITCODE -ne 0) {
        Get-Content target/app/build.log -Tail 40 | ForEach-Object { [Console]::Error.WriteLine($_) }
        [Console]::Error.WriteLine("The build failed. Its whole log is in $builds\build.log.")
        exit 2
    }
    Get-ChildItem -LiteralPath $builds -Directory |
        Where-Object { $_.Name -eq $name -or $_.LastWriteTime -lt (Get-Date).AddHours(-1) } |
        Remove-Item -Recurse -Force -ErrorAction SilentlyContinue
    [void][IO.Directory]::CreateDirectory($app)
    Move-Item editor-app/target/launcher/fulcrum.jar, editor-app/target/launcher/lib $app
    [IO.File]::WriteAllText($complete, '')
}

if (-not (Test-Path -LiteralPath $complete)) {
    $lock = Wait-Lock
    try { if (-not (Test-Path -LiteralPath $complete)) { Invoke-Build } }
    finally { $lock.Dispose() }
}
$name
