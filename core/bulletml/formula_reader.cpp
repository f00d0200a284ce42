#include "core/bulletml/formula_reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace shotglass {
namespace {

constexpr std::size_t longestFormula = 4096;
constexpr int mostParameters = 32;

class FormulaReader {
public:
    explicit FormulaReader(std::string_view text) : whole(trimmed(text)), rest(whole) {}

    Formula all() {
        if (whole.size() > longestFormula)
            throw Error("a formula is past the limit of 4,096 characters");
        Formula value = sum();
        if (takes(','))
            fail("a comma; write decimals with a point");
        if (!rest.empty())
            fail(inQuotes(rest) + " where it should end");
        return value;
    }

private:
    Formula sum() {
        Formula value = product();
        while (true) {
            if (takes('+'))
                value = std::move(value) + product();
            else if (takes('-'))
                value = std::move(value) - product();
            else
                return value;
            isNegated = false;
        }
    }

    Formula product() {
        Formula value = factor();
        while (true) {
            if (takes('*'))
                value = std::move(value) * factor();
            else if (takes('/'))
                value = std::move(value) / divisor();
            else if (takes('%'))
                value = std::move(value) % divisor();
            else
                return value;
            isNegated = false;
        }
    }

    Formula divisor() {
        Formula value = factor();
        if (value.is(0))
            fail("a division by zero");
        return value;
    }

    Formula factor() {
        if (++depth > limits::nesting)
            fail("brackets or signs past the limit of 32 deep");
        Formula value;
        if (takes('-')) {
            value = factor();
            // In libbulletml a sign sets a flag, so -(-1) is -1.
            value = isNegated ? value : value * -1;
            isNegated = true;
        } else if (takes('+')) {
            value = factor();
        } else if (takes('(')) {
            value = sum();
            if (!takes(')'))
                fail("a bracket that is not closed");
        } else {
            value = takes('$') ? variable() : number();
            isNegated = false;
        }
        --depth;
        return value;
    }

    Formula variable() {
        const std::string name = lowerCase(takeAll("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"));
        if (name == "rand")
            return Formula::of(Op::Random);
        if (name == "rank")
            return Register::Rank;
        const std::optional<double> index = parseNumber(name);
        if (!index || !(*index >= 1 && *index <= mostParameters))
            fail(inQuotes("$" + name) + "; expected $rand, $rank, or $1 to $32");
        return Formula::of(Op::Local, static_cast<int>(*index) - 1);
    }

    Formula number() {
        const std::string found = rest.empty() ? "nothing" : inQuotes(rest);
        const std::optional<double> value = parseNumber(takeAll("0123456789."));
        if (!value)
            fail(found + " where a number should be");
        return *value;
    }

    bool takes(char sign) {
        takeAll(" \t\r\n");
        const bool found = rest.starts_with(sign);
        rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    std::string_view takeAll(std::string_view characters) {
        const std::string_view taken = rest.substr(0, rest.find_first_not_of(characters));
        rest.remove_prefix(taken.size());
        return taken;
    }

    [[noreturn]] void fail(const std::string& what) const {
        throw Error("the formula " + inQuotes(whole) + " has " + what);
    }

    std::string_view whole;
    std::string_view rest;
    std::size_t depth = 0;
    bool isNegated = false; ///< Whether what was last read has a minus sign as a whole.
};

} // namespace

Formula readFormula(std::string_view text) {
    return FormulaReader(text).all();
}

} // namespace shotglass
