#pragma once

#include "ui/board/board_picture.h"
#include "ui/style/theme.h"

#include <QObject>

#include <array>
#include <cstdint>

namespace banmen {

class BoardScene;

/// How the user likes things to look and sound. Each choice is remembered at once, and whatever is
/// missing from the settings or damaged is the default.
class Preferences : public QObject {
    Q_OBJECT

public:
    enum class Switch : std::uint8_t {
        Coordinates,
        Capitals,
        LegalMoves,
        LastMove,
        ForbiddenPoints,
        MoveNumbers,
        Weights,
        OpeningName,
        Sound,
        CoachMode,
        GraphInDiscs,
    };
    enum class Animation : std::uint8_t { None, Fast, Normal, Slow };

    [[nodiscard]] static bool isOn(Switch which);
    [[nodiscard]] static Animation animation();
    [[nodiscard]] std::size_t orientation() const { return m_orientation; }
    [[nodiscard]] PictureOptions pictureOptions() const;

    void set(Switch which, bool isOn);
    void setAnimation(Animation animation);
    void setTheme(Theme theme);
    void setTextSize(int percent);
    /// Has the least and the greatest width that a form gave a widget grow with the text.
    void widenWithText(QWidget* widget) const;
    /// It is not remembered: a board that starts turned would only puzzle.
    void setOrientation(std::size_t symmetry);

    /// Keeps a checkable action or button in step with a switch.
    template <typename Checkable>
    void bind(Switch which, Checkable* control)
    {
        const auto show = [which, control] { control->setChecked(isOn(which)); };
        show();
        connect(this, &Preferences::changed, control, show);
        connect(control, &Checkable::toggled, this, [this, which](bool on) { set(which, on); });
    }

    /// Keeps a board in the chosen style. A plain one is never turned, and has no numbers or
    /// weights.
    void style(BoardScene& scene, bool isPlain = false) const;

signals:
    void changed();

private:
    std::size_t m_orientation = 0;
};

} // namespace banmen
