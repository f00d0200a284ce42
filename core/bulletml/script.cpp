#include "core/bulletml/script.h"

#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/bulletml/formula_reader.h"

#include <pugixml.hpp>

namespace shotglass {
namespace {

using ScriptElement = Script::Element;
using ElementName = Script::Element::Name;

struct ElementRule {
    std::string name;
    std::vector<std::string> holds; ///< None means a formula, but for vanish.
    std::vector<std::string> needs;
};

std::vector<std::string> withCommands(std::vector<std::string> names) {
    names.insert(names.end(), {"repeat", "fire", "fireRef", "changeSpeed", "changeDirection", "accel", "wait", "vanish",
                               "action", "actionRef"});
    return names;
}

/// What each element may hold, in the order of `Name`.
const std::vector<ElementRule>& elementRules() {
    static const std::vector<ElementRule> all{
        {"bulletml", {"action", "fire", "bullet"}},
        {"action", withCommands({})},
        {"actionRef", {"param"}},
        {"fire", withCommands({"direction", "speed", "bullet", "bulletRef"}), {"bullet"}},
        {"fireRef", {"param"}},
        {"bullet", {"direction", "speed", "action", "actionRef"}},
        {"bulletRef", {"param"}},
        {"repeat", withCommands({"times"}), {"times", "action"}},
        {"wait"},
        {"vanish"},
        {"changeDirection", {"direction", "term"}, {"direction", "term"}},
        {"changeSpeed", {"speed", "term"}, {"speed", "term"}},
        {"accel", {"horizontal", "vertical", "term"}, {"term"}},
        {"direction"},
        {"speed"},
        {"horizontal"},
        {"vertical"},
        {"term"},
        {"times"},
        {"param"}};
    return all;
}

const ElementRule& ruleOf(ElementName name) {
    return elementRules()[static_cast<std::size_t>(name)];
}

ElementName elementNamed(const std::string& name) {
    return static_cast<ElementName>(std::ranges::find(elementRules(), name, &ElementRule::name) -
                                    elementRules().begin());
}

/// Goes between an element's name and its reference's, such as Action and ActionRef, which are neighbours in `Name`.
ElementName besideName(ElementName name, int by) {
    return static_cast<ElementName>(static_cast<int>(name) + by);
}

bool isReference(ElementName name) {
    return ruleOf(name).name.ends_with("Ref");
}

std::string attributeOf(const pugi::xml_node& node, std::string_view name) {
    for (const pugi::xml_attribute& attribute : node.attributes())
        if (lowerCase(attribute.name()) == name)
            return std::string(trimmed(attribute.value()));
    return "";
}

void digestElement(const ScriptElement& element, const std::set<const ScriptElement*>& leftOut, Digest& into) {
    const auto isKept = [&](const ScriptElement& child) { return !leftOut.contains(&child); };
    const auto children = static_cast<int>(std::ranges::count_if(element.children, isKept));
    for (const int number : {static_cast<int>(element.name), static_cast<int>(element.type), children})
        into.add(number);
    into.add(element.label);
    for (const Instruction& instruction : element.value.code) {
        into.add(static_cast<int>(instruction.op) << 16U | instruction.count);
        into.add(instruction.number);
    }
    for (const ScriptElement& child : element.children)
        if (isKept(child))
            digestElement(child, leftOut, into);
}

void addTargets(const ScriptElement& element, std::vector<const ScriptElement*>& into) {
    if (element.target)
        into.push_back(element.target);
    for (const ScriptElement& child : element.children)
        addTargets(child, into);
}

class ScriptReader {
public:
    explicit ScriptReader(Script& into) : script(into) {
        const std::string& text = script.text;
        for (std::size_t i = 0; i < text.size(); ++i)
            if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n'))
                lineStarts.push_back(static_cast<std::ptrdiff_t>(i) + 1);
    }

    void read() {
        // pugixml skips the DOCTYPE: it fetches nothing, and expands no entity that is declared there.
        pugi::xml_document document;
        const pugi::xml_parse_result parsed = document.load_buffer(script.text.data(), script.text.size());
        if (!parsed)
            fail(placeAt(parsed.offset), "broken XML: " + lowerCase(parsed.description()));
        const pugi::xml_node root = document.document_element();
        script.root = element(root, {"bulletml"}, 0);
        script.horizontal = lowerCase(attributeOf(root, "type")) == "horizontal";
        noteLabels(script.root);
        link(script.root);
        if (script.tops.empty())
            fail(script.root.place, "no action has a label that starts with \"top\", so nothing would run");
    }

private:
    ScriptElement element(const pugi::xml_node& node, const std::vector<std::string>& allowed, std::size_t depth) {
        // The offset is the name's, which follows the bracket.
        ScriptElement made{.label = attributeOf(node, "label"), .place = placeAt(node.offset_debug() - 1)};
        const auto known = std::ranges::find(allowed, lowerCase(node.name()), lowerCase);
        if (known == allowed.end())
            fail(made.place, "found the element " + inQuotes(node.name()) + ", expected " +
                                 (allowed.empty() ? "none" : join(allowed, ", ")));
        if (depth > 2 * limits::nesting)
            fail(made.place, "elements are nested past the limit of 64");
        made.name = elementNamed(*known);
        const ElementRule& rule = ruleOf(made.name);
        std::string text;
        for (const pugi::xml_node& child : node.children()) {
            if (child.type() == pugi::node_element)
                made.children.push_back(element(child, rule.holds, depth + 1));
            else
                text += child.value();
        }
        for (const std::string& needed : rule.needs)
            if (!made.childOrReference(elementNamed(needed)))
                fail(made.place, rule.name + " needs the element " + inQuotes(needed));
        if (made.name == ElementName::Fire)
            requireBulletsFirst(made);
        if (rule.holds.empty() && made.name != ElementName::Vanish)
            readValue(made, text, lowerCase(attributeOf(node, "type")));
        return made;
    }

    void requireBulletsFirst(const ScriptElement& fire) const {
        const ScriptElement* other = nullptr;
        for (const ScriptElement& child : fire.children) {
            const bool isBullet = child.name == ElementName::Bullet || child.name == ElementName::BulletRef;
            if (isBullet && other)
                fail(other->place, "found the element " + inQuotes(ruleOf(other->name).name) +
                                       " before a bullet of this fire; move it out of the fire");
            if (!isBullet && child.isCommand())
                other = &child;
        }
    }

    void readValue(ScriptElement& into, const std::string& text, const std::string& type) {
        const std::vector<std::string> types{"", "aim", "absolute", "relative", "sequence"};
        const auto known = std::ranges::find(types, type);
        if (known == types.end())
            fail(into.place, "unknown type " + inQuotes(type) + "; expected aim, absolute, relative or sequence");
        into.type = static_cast<ScriptElement::Type>(known - types.begin());
        try {
            into.value = readFormula(text);
        } catch (const Error& error) {
            fail(into.place, error.problem.message);
        }
        for (const Instruction& instruction : into.value.code)
            if (instruction.op == Op::Local)
                script.parameters = std::max(script.parameters, instruction.count + 1);
    }

    void noteLabels(const ScriptElement& parent) {
        for (const ScriptElement& each : parent.children) {
            if (!each.label.empty())
                labelled[{each.name, each.label}] = &each;
            if (each.isTop())
                script.tops.push_back(&each);
            noteLabels(each);
        }
    }

    void link(ScriptElement& each) {
        if (isReference(each.name)) {
            const ElementName wanted = besideName(each.name, -1);
            const auto found = labelled.find({wanted, each.label});
            if (found == labelled.end())
                fail(each.place, "no " + ruleOf(wanted).name + " has the label " + inQuotes(each.label));
            each.target = found->second;
        }
        for (ScriptElement& child : each.children) {
            child.parent = &each;
            link(child);
        }
    }

    std::string placeAt(std::ptrdiff_t offset) const {
        const auto line = std::ranges::upper_bound(lineStarts, std::max<std::ptrdiff_t>(offset, 0));
        return std::to_string(line - lineStarts.begin()) + ":" + std::to_string(offset - *(line - 1) + 1);
    }

    [[noreturn]] void fail(const std::string& place, const std::string& message) const {
        throw Error({script.file, place, message});
    }

    Script& script;
    std::vector<std::ptrdiff_t> lineStarts{0};
    std::map<std::pair<ElementName, std::string>, const ScriptElement*> labelled;
};

} // namespace

const Script::Element* Script::Element::child(Name wanted) const {
    const auto found = std::ranges::find(children, wanted, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

const Script::Element* Script::Element::childOrReference(Name wanted) const {
    const Element* found = child(wanted);
    const bool mayBeNamed = wanted == Name::Action || wanted == Name::Bullet;
    return found || !mayBeNamed ? found : child(besideName(wanted, 1));
}

std::set<const Script::Element*> Script::idleDefinitions() const {
    std::set<const Element*> idle;
    for (const Element& definition : root.children)
        idle.insert(&definition);
    for (std::vector<const Element*> due = tops; !due.empty();) {
        const Element* reached = due.back();
        due.pop_back();
        while (reached->parent != &root)
            reached = reached->parent;
        if (idle.erase(reached) > 0)
            addTargets(*reached, due);
    }
    return idle;
}

std::string Script::digest() const {
    Digest made;
    made.add(horizontal ? 1 : 0);
    digestElement(root, idleDefinitions(), made);
    return made.text();
}

bool isBulletml(std::string_view bytes) {
    // A broken file still gives the elements before the fault.
    pugi::xml_document document;
    document.load_buffer(bytes.data(), std::min(bytes.size(), limits::scriptBytes));
    return lowerCase(document.document_element().name()) == ruleOf(ElementName::Bulletml).name;
}

std::shared_ptr<const Script> readScript(const std::string& file, std::string text) {
    auto script = std::make_shared<Script>();
    script->file = file;
    script->text = std::move(text);
    ScriptReader(*script).read();
    return script;
}

} // namespace shotglass
