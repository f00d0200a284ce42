#include "app/export/engine/engine_literal.h"
#include "app/project/qt_text.h"
#include "core/base/text.h"
#include <QRegularExpression>

namespace shotglass {
namespace {

struct ScriptSyntax {
    std::string_view null;
    std::string_view listBrackets;
    std::string_view indent;
    std::string_view lastComma = ",";
    std::string (*number)(double);
    std::string (*escape)(char16_t);
    std::string (*key)(const std::string& bare, const std::string& quoted);
};

std::string scriptString(const std::string& text, const ScriptSyntax& syntax) {
    QString quoted = "\"";
    // Going through QString also mends bad UTF-8, which neither engine can show.
    for (const QChar character : qt(text)) {
        if (character == '"' || character == '\\')
            quoted += '\\';
        const bool visible = character.isSurrogate() || (character.isPrint() && !character.isSpace());
        quoted += visible || character == ' ' ? character : qt(syntax.escape(character.unicode()));
    }
    return utf8(quoted + '"');
}

std::string scriptLiteral(const Value& value, const ScriptSyntax& syntax, const std::string& margin) {
    if (value.isNull())
        return std::string(syntax.null);
    if (value.isFlag())
        return value.flag() ? "true" : "false";
    if (value.digits() || value.isText())
        return scriptString(value.digits() ? value.digits()->text : value.text(), syntax);
    if (value.isNumber())
        return syntax.number(value.number());

    const std::string inner = margin + std::string(syntax.indent);
    std::vector<std::string> parts;
    for (const Value& item : value.items())
        parts.push_back(scriptLiteral(item, syntax, inner));
    for (const auto& [key, member] : value.members())
        parts.push_back(syntax.key(key, scriptString(key, syntax)) + scriptLiteral(member, syntax, inner));
    const std::string_view brackets = value.isArray() ? syntax.listBrackets : "{}";
    const bool isRow = value.members().empty() &&
                       std::all_of(value.items().begin(), value.items().end(), std::mem_fn(&Value::isNumber));
    return brackets[0] +
           (isRow ? join(parts, ", ")
                  : "\n" + inner + join(parts, ",\n" + inner) + std::string(syntax.lastComma) + "\n" + margin) +
           brackets[1];
}

std::string luaEscape(char16_t character) {
    QString bytes;
    for (const unsigned char byte : QString(QChar(character)).toUtf8())
        bytes += QString("\\%1").arg(int{byte}, 3, 10, QChar('0'));
    return utf8(bytes);
}

std::string luaKey(const std::string& bare, const std::string& quoted) {
    static const QRegularExpression name(
        "\\A(?!(and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|"
        "until|while)\\z)[a-z][a-z_]*\\z");
    return (name.match(qt(bare)).hasMatch() ? bare : "[" + quoted + "]") + " = ";
}

std::string gdscriptNumber(double number) {
    const std::string text = numberText(number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string gdscriptEscape(char16_t character) {
    // Godot's strings cannot hold a zero.
    return utf8(QString("\\u%1").arg(character == 0 ? 0xfffd : int{character}, 4, 16, QChar('0')));
}

std::string gdscriptKey(const std::string& /*bare*/, const std::string& quoted) {
    return quoted + ": ";
}

} // namespace

std::string luaLiteral(const Value& value) {
    const ScriptSyntax lua{
        .null = "nil", .listBrackets = "{}", .indent = "  ", .number = numberText, .escape = luaEscape, .key = luaKey};
    return scriptLiteral(value, lua, "");
}

std::string gdscriptLiteral(const Value& value) {
    const ScriptSyntax gdscript{.null = "null",
                                .listBrackets = "[]",
                                .indent = "\t",
                                .number = gdscriptNumber,
                                .escape = gdscriptEscape,
                                .key = gdscriptKey};
    return scriptLiteral(value, gdscript, "");
}

std::string jsonLiteral(const Value& value) {
    const ScriptSyntax json{.null = "null",
                            .listBrackets = "[]",
                            .indent = "\t",
                            .lastComma = "",
                            .number = numberText,
                            .escape = gdscriptEscape,
                            .key = gdscriptKey};
    return scriptLiteral(value, json, "");
}

} // namespace shotglass
