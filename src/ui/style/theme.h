#pragma once

#include "text/language.h"

#include <cstdint>

class QWidget;

namespace banmen {

enum class Theme : std::uint8_t { Light, Dark, HighContrast };

inline constexpr std::array allThemes{Theme::Light, Theme::Dark, Theme::HighContrast};

/// As in the settings.
[[nodiscard]] std::string_view nameOf(Theme theme);
[[nodiscard]] Theme chosenTheme();
/// Changes every window at once, and remembers the choice.
void chooseTheme(Theme theme);

/// In percent of the usual.
inline constexpr std::array textSizes{100, 115, 130};

[[nodiscard]] int chosenTextSize();
/// Changes every window at once, and remembers the choice.
void chooseTextSize(int percent);
/// A length that goes with the usual size of text, for the chosen one.
[[nodiscard]] int scaledWithText(int pixels);

/// Gives the application its style, colours and icon, and a font that suits the language.
void applyTheme(Language language);

/// Changes the `role` property by which the style sheet picks a widget's look.
void setStyleRole(QWidget* widget, const char* role);

} // namespace banmen
