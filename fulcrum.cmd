@echo off
rem Runs Fulcrum from a checkout, building it first if the sources have changed.
rem FULCRUM_JAVA_OPTIONS adds options for Java, such as -Xmx4g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" --describe-module jdk.incubator.vector >nul 2>&1
if errorlevel 1 goto no_java

set "APP="
for /f "usebackq delims=" %%a in (`powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0packaging\build-if-changed.ps1"`) do set "APP=%~dp0target\app\%%a"
if not defined APP exit /b 2

rem Java prints a warning whenever the Vector API is added, and only hundreds of bodies step faster with it. So it goes to
rem the editor, and to a command that steps a file large enough to hold them. Results are the same without it.
set "MODULE=--add-modules=jdk.incubator.vector"
set "VECTORS="
set "OPTIONS="
if "%~1"=="" set OPTIONS="@%~dp0packaging\editor.options"
if "%~2"=="" if exist "%~1" set OPTIONS="@%~dp0packaging\editor.options"
if defined OPTIONS set "VECTORS=%MODULE%"
for %%c in (run check why sweep tune render) do if "%~1"=="%%c" if %~z20 GTR 327680 set "VECTORS=%MODULE%"
for %%c in (run check why sweep tune) do if "%~1"=="%%c" if defined VECTORS set OPTIONS="@%~dp0packaging\stepping.options"

"%JAVA%" %VECTORS% -XX:+IgnoreUnrecognizedVMOptions --sun-misc-unsafe-memory-access=allow %OPTIONS% %FULCRUM_JAVA_OPTIONS% -jar "%APP%\fulcrum.jar" %*
exit /b %errorlevel%

:no_java
>&2 echo Fulcrum needs a JDK, version 17 or later. Install one from https://adoptium.net, or set JAVA_HOME to yours.
exit /b 2
