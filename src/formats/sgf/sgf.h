#pragma once

#include "formats/reading/reader.h"

namespace banmen {

/// SGF for both games, as real programs write it.
class SgfReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) override;
    [[nodiscard]] Game read(const Section& section, Reading& reading) const override;
    [[nodiscard]] bool skipsText() const override { return true; }
    [[nodiscard]] std::size_t mostBytesInGame() const override { return limits::gameBytes; }
};

/// Reads what sgfText() wrote, or only its main line. Nothing if any of that is damaged.
[[nodiscard]] std::optional<Game> fromSgfText(std::string_view text, bool mainLineOnly = false);

/// Our own save format: everything in the Game, its cursor and its CPU levels included.
[[nodiscard]] std::string sgfText(const Game& game);

namespace sgf {

// Private properties. Users' files and libraries hold them, so they never change meaning.
inline constexpr ByColor<std::string_view> cpuLevelProperty("XB", "XW");
/// Marks the cursor's node, unless that is the end of the main line.
inline constexpr std::string_view cursorProperty = "XC";

/// As RE, at the end of a variation that was once the main line.
inline constexpr std::string_view endingProperty = "XR";
/// The clocks, in milliseconds: "total:increment:Black's time left:White's", and then
/// ":total:increment" if White's are others.
inline constexpr std::string_view clockProperty = "XT";
/// An opening rule and what was declared under it, as openingText() writes it.
inline constexpr std::string_view openingProperty = "XO";
/// GameInfo::givenPlies.
inline constexpr std::string_view givenProperty = "XG";
/// With the value 1: GameInfo::assisted.
inline constexpr std::string_view assistedProperty = "XA";

/// With the value 1: GameInfo::isAnalysis.
inline constexpr std::string_view analysisProperty = "XV";
/// GameInfo::ownColor, as B or W.
inline constexpr std::string_view ownColorProperty = "XM";
/// GameInfo::encoding.
inline constexpr std::string_view encodingProperty = "XE";

inline constexpr ByColor<std::string_view> moveProperty("B", "W");
inline constexpr ByColor<std::string_view> nameProperty("PB", "PW");
inline constexpr ByColor<std::string_view> setUpProperty("AB", "AW");

/// The colour whose property is called `name`, if either is.
[[nodiscard]] constexpr std::optional<Color> colorOf(const ByColor<std::string_view>& property,
                                                     std::string_view name)
{
    for (const Color color : bothColors) {
        if (property[color] == name)
            return color;
    }
    return std::nullopt;
}

} // namespace sgf
} // namespace banmen
