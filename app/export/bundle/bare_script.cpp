#include "app/export/bundle/bare_script.h"
#include "core/base/text.h"
#include <pugixml.hpp>

namespace shotglass {
namespace {

class BareScriptWriter {
public:
    explicit BareScriptWriter(const Script& script) : idle(script.idleDefinitions()) {}

    void write(const pugi::xml_node& node, const Script::Element& element) {
        using Name = Script::Element::Name;
        if (idle.contains(&element))
            return;
        const bool holdsFormula = element.name == Name::Wait || element.name >= Name::Direction;
        moveTo(element.place);
        text.append("<").append(node.name());
        for (const pugi::xml_attribute& attribute : node.attributes())
            if (const std::string name = lowerCase(attribute.name()); name == "label" || name == "type") {
                text.append(" ").append(name).append("=\"");
                addEscaped(attribute.value());
                text += '"';
            }
        if (!node.first_child()) {
            text += "/>";
            return;
        }
        text += '>';
        auto next = element.children.begin();
        for (const pugi::xml_node& child : node.children()) {
            if (child.type() == pugi::node_element)
                write(child, *next++);
            else if (holdsFormula)
                addEscaped(child.value());
        }
        text.append("</").append(node.name()).append(">");
    }

    std::string text;

private:
    void moveTo(const std::string& place) {
        const std::vector<std::string> lineAndColumn = split(place, ':');
        while (line < std::stoi(lineAndColumn.front()))
            endLine();
        text.resize(std::max<std::size_t>(text.size(), lineStart + std::stoi(lineAndColumn.back()) - 1), ' ');
    }

    void endLine() {
        text += '\n';
        lineStart = text.size();
        ++line;
    }

    void addEscaped(std::string_view plain) {
        for (const char each : plain) {
            if (each == '\n')
                endLine();
            else if (each == '&' || each == '<' || each == '"')
                text += "&#" + std::to_string(each) + ";";
            else
                text += each;
        }
    }

    std::set<const Script::Element*> idle;
    int line = 1;
    std::size_t lineStart = 0;
};

} // namespace

std::string bareScript(const Script& script) {
    pugi::xml_document document;
    document.load_buffer(script.text.data(), script.text.size());
    BareScriptWriter writer(script);
    writer.write(document.document_element(), script.root);
    return writer.text;
}

} // namespace shotglass
