package dev.fulcrum.formats.tiled;

import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Text;
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An XML element. Document types are skipped, so no entity is expanded and no address is followed. */
record XmlElement(String name, Map<String, String> attributes, List<XmlElement> children, StringBuilder text) {
    private static final int MAX_DEPTH = 100;
    private static final int MAX_ELEMENTS = 2_000_000;

    static XmlElement parse(byte[] xml, String file) throws ResourceException {
        try {
            checkLimits(reader(xml, file), file);
            return build(reader(xml, file));
        } catch (XMLStreamException e) {
            String line =
                    e.getLocation() == null ? "" : "line " + e.getLocation().getLineNumber() + ": ";
            throw new ResourceException(
                    file + ": " + line + "not valid XML: "
                            + String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "")
                            + " Mend it, or save it again from Tiled.",
                    e);
        }
    }

    private static XMLStreamReader reader(byte[] xml, String file) throws XMLStreamException, ResourceException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // XML allows nothing before its declaration, but pasted text often starts with a blank line.
        String declared = factory.createXMLStreamReader(
                        new StringReader(Text.head(xml).stripLeading()))
                .getCharacterEncodingScheme();
        // An editor that saves in another form of Unicode leaves "UTF-8" in the declaration.
        return declared == null || declared.regionMatches(true, 0, "UTF", 0, 3)
                ? factory.createXMLStreamReader(
                        new StringReader(Text.decode(xml, file).stripLeading()))
                : factory.createXMLStreamReader(new ByteArrayInputStream(xml));
    }

    /** Keeps nothing, so that a file past a limit is refused before it fills the memory. */
    private static void checkLimits(XMLStreamReader reader, String file) throws XMLStreamException, ResourceException {
        int depth = 0;
        int elements = 0;
        int objects = 0;
        while (reader.hasNext()) {
            int event = reader.next();
            if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                if (++depth > MAX_DEPTH) {
                    throw new ResourceException(
                            file + ": past the limit of " + MAX_DEPTH + " levels of nesting. Flatten its groups.");
                }
                if (++elements > MAX_ELEMENTS) {
                    throw new ResourceException(file + ": past the limit of " + MAX_ELEMENTS
                            + " elements. Split the map, or save its tile layers as CSV or base64.");
                }
                if (reader.getLocalName().equals("object") && ++objects > Limits.MAX_ENTITIES) {
                    throw new ResourceException(
                            file + ": past the limit of " + Limits.MAX_ENTITIES + " objects. Split the map.");
                }
            }
        }
    }

    private static XmlElement build(XMLStreamReader reader) throws XMLStreamException {
        XmlElement document = open("", Map.of());
        Deque<XmlElement> path = new ArrayDeque<>(List.of(document));
        while (reader.hasNext()) {
            switch (reader.next()) {
                case XMLStreamConstants.START_ELEMENT -> {
                    XmlElement element = open(reader.getLocalName(), attributesOf(reader));
                    path.getFirst().children.add(element);
                    path.push(element);
                }
                case XMLStreamConstants.END_ELEMENT -> path.pop();
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
                    path.getFirst().text.append(reader.getText());
                default -> {}
            }
        }
        return document.children.get(0);
    }

    private static XmlElement open(String name, Map<String, String> attributes) {
        return new XmlElement(name, attributes, new ArrayList<>(), new StringBuilder(0));
    }

    private static Map<String, String> attributesOf(XMLStreamReader reader) {
        Map<String, String> attributes = new HashMap<>(4);
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        }
        return attributes;
    }

    String attribute(String key) {
        return attributes.getOrDefault(key, "");
    }

    List<XmlElement> all(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).toList();
    }
}
