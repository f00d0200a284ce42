#include "app/export/engine/lua_literal.h"
#include "app/project/qt_text.h"
#include "core/base/text.h"
#include <QRegularExpression>

namespace shotglass {
namespace {

QString luaEscape(QChar character) {
    QString bytes;
    for (const unsigned char byte : QString(character).toUtf8())
        bytes += QString("\\%1").arg(int{byte}, 3, 10, QChar('0'));
    return bytes;
}

std::string luaString(const std::string& text) {
    QString quoted = "\"";
    // Going through QString also mends bad UTF-8, which LÖVE cannot show.
    for (const QChar character : qt(text)) {
        if (character == '"' || character == '\\')
            quoted += '\\';
        const bool visible = character.isSurrogate() || (character.isPrint() && !character.isSpace());
        quoted += visible || character == ' ' ? character : luaEscape(character);
    }
    return utf8(quoted + '"');
}

std::string luaKey(const std::string& key) {
    static const QRegularExpression name(
        "\\A(?!(and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|"
        "until|while)\\z)[a-z][a-z_]*\\z");
    return name.match(qt(key)).hasMatch() ? key : "[" + luaString(key) + "]";
}

} // namespace

std::string luaLiteral(const Value& value, const std::string& margin) {
    if (value.isNull())
        return "nil";
    if (value.isFlag())
        return value.flag() ? "true" : "false";
    if (value.digits() || value.isText())
        return luaString(value.digits() ? value.digits()->text : value.text());
    if (value.isNumber())
        return numberText(value.number());

    const std::string inner = margin + "  ";
    std::vector<std::string> parts;
    for (const Value& item : value.items())
        parts.push_back(luaLiteral(item, inner));
    for (const auto& [key, member] : value.members())
        parts.push_back(luaKey(key) + " = " + luaLiteral(member, inner));
    const bool isRow = value.members().empty() && std::ranges::all_of(value.items(), &Value::isNumber);
    return "{" + (isRow ? join(parts, ", ") : "\n" + inner + join(parts, ",\n" + inner) + ",\n" + margin) + "}";
}

} // namespace shotglass
