package dev.fulcrum.resources.tiled;

import dev.fulcrum.resources.ResourceException;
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

    static XmlElement parse(String xml, String file) throws ResourceException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        XmlElement document = open("", Map.of());
        Deque<XmlElement> path = new ArrayDeque<>(List.of(document));
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(xml.strip()));
            int count = 0;
            while (reader.hasNext()) {
                switch (reader.next()) {
                    case XMLStreamConstants.START_ELEMENT -> {
                        if (path.size() > MAX_DEPTH || ++count > MAX_ELEMENTS) {
                            throw new ResourceException(
                                    file + ": past a limit (" + MAX_DEPTH + " levels of nesting, " + MAX_ELEMENTS
                                            + " elements). Split the map, or save its tile layers as CSV or base64.");
                        }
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
        } catch (XMLStreamException e) {
            String line =
                    e.getLocation() == null ? "" : "line " + e.getLocation().getLineNumber() + ": ";
            throw new ResourceException(
                    file + ": " + line + "not valid XML: "
                            + String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "")
                            + " Mend it, or save it again from Tiled.",
                    e);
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
