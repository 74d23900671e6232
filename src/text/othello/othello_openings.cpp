#include "text/othello/othello_openings.h"

namespace banmen::othello {

std::span<const NamedOpening> namedOpenings()
{
    static constexpr auto openings = std::to_array<NamedOpening>({
        {QT_TRANSLATE_NOOP("OpeningNames", "Perpendicular opening"), "f5 d6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Tiger"), "f5 d6 c3 d3 c4"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Aubrey"), "f5 d6 c3 d3 c4 b3"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Stephenson"), "f5 d6 c3 d3 c4 f4 f6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Comp'Oth"), "f5 d6 c3 d3 c4 f4 f6 f3"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Kung"), "f5 d6 c3 d3 c4 f4 f6 b4"},
        {QT_TRANSLATE_NOOP("OpeningNames", "No-Kung"), "f5 d6 c3 d3 c4 f4 f6 g5"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Leader's Tiger"), "f5 d6 c3 d3 c4 f4 e6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Brightwell"), "f5 d6 c3 d3 c4 f4 e3"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Rose-Bill"), "f5 d6 c3 d3 c4 f4 c5 b3 c2"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Tamenori"), "f5 d6 c3 d3 c4 f4 c5 b3 c2 e6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Cat"), "f5 d6 c4 d3 c5"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Italian"), "f5 d6 c4 d3 e6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Swallow"), "f5 d6 c4 g5 c6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Horse"), "f5 d6 c5 f4 d3"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Rabbit"), "f5 d6 c5 f4 e3"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Shaman"), "f5 d6 c5 f4 e3 c6 f3"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Inoue"), "f5 d6 c5 f4 e3 c6 e6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Ralle"), "f5 d6 c5 f4 e3 c6 d3 f3"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Rose"), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Diagonal opening"), "f5 f6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Cow"), "f5 f6 e6 f4 e3"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Chimney"), "f5 f6 e6 f4 e3 d6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Bat"), "f5 f6 e6 f4 e3 c5 g5"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Tanida"), "f5 f6 e6 f4 e3 c5 c4 e7"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Heath"), "f5 f6 e6 f4 g5"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Snake"), "f5 f6 e6 f4 g6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Raccoon Dog"), "f5 f6 e6 f4 g4"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Buffalo"), "f5 f6 e6 f4 c3"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Parallel opening"), "f5 f4"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Mouse"), "f5 f4 e3 f6 d3"},
    });
    return openings;
}

} // namespace banmen::othello
