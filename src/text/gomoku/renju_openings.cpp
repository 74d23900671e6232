#include "text/gomoku/renju_openings.h"

namespace banmen::gomoku {

std::span<const NamedOpening> namedOpenings()
{
    static constexpr auto openings = std::to_array<NamedOpening>({
        {QT_TRANSLATE_NOOP("OpeningNames", "Kansei (D1)"), "h8 h9 h10"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Keigetsu (D2)"), "h8 h9 i10"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Sosei (D3)"), "h8 h9 j10"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Kagetsu (D4)"), "h8 h9 i9"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Zangetsu (D5)"), "h8 h9 j9"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Ugetsu (D6)"), "h8 h9 i8"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Kinsei (D7)"), "h8 h9 j8"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Shogetsu (D8)"), "h8 h9 h7"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Kyugetsu (D9)"), "h8 h9 i7"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Shingetsu (D10)"), "h8 h9 j7"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Zuisei (D11)"), "h8 h9 h6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Sangetsu (D12)"), "h8 h9 i6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Yusei (D13)"), "h8 h9 j6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Chosei (I1)"), "h8 i9 j10"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Kyogetsu (I2)"), "h8 i9 j9"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Kosei (I3)"), "h8 i9 j8"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Suigetsu (I4)"), "h8 i9 j7"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Ryusei (I5)"), "h8 i9 j6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Ungetsu (I6)"), "h8 i9 i8"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Hogetsu (I7)"), "h8 i9 i7"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Rangetsu (I8)"), "h8 i9 i6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Gingetsu (I9)"), "h8 i9 h7"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Myojo (I10)"), "h8 i9 h6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Shagetsu (I11)"), "h8 i9 g7"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Meigetsu (I12)"), "h8 i9 g6"},
        {QT_TRANSLATE_NOOP("OpeningNames", "Suisei (I13)"), "h8 i9 f6"},
    });
    return openings;
}

} // namespace banmen::gomoku
