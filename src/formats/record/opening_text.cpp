#include "formats/record/opening_text.h"

#include "rules/notation.h"

#include <sstream>

namespace banmen {

std::string openingText(const Variant& variant, const OpeningRecord& record)
{
    std::string text(nameOf(record.rule));
    for (const Declaration& declaration : record.declarations) {
        const auto* choice = std::get_if<Choice>(&declaration);
        text += ' ';
        text += choice ? std::string(nameOf(*choice))
                       : moveName(variant, std::get<Square>(declaration));
    }
    return text;
}

std::optional<OpeningRecord> parseOpening(const Position& start, std::string_view text)
{
    std::istringstream words{std::string(text)};
    std::string word;
    words >> word;
    const auto rule = findByName(allOpeningRules, word);
    if (!rule || !start.traits().hasOpeningRules || !start.isUsualStart())
        return std::nullopt;

    OpeningRecord record{*rule};
    while (words >> word) {
        const auto square = parseSquare(start.variant(), word);
        if (const auto choice = findByName(allChoices, word))
            record.declarations.emplace_back(*choice);
        else if (square && start.board().contains(*square))
            record.declarations.emplace_back(*square);
        else
            return std::nullopt;
    }
    return record;
}

} // namespace banmen
