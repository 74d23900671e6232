#include "ui/page/preferences.h"

#include "library/player_settings.h"
#include "ui/board/board_scene.h"

#include <QSettings>
#include <QWidget>

#include <algorithm>

namespace banmen {
namespace {

struct StoredSwitch {
    const char* key;
    bool usual;
};

/// In the order of Preferences::Switch.
constexpr std::array<StoredSwitch, 11> storedSwitches{{{"view/coordinates", true},
                                                       {"view/capitals", false},
                                                       {"view/legalMoves", true},
                                                       {"view/lastMove", true},
                                                       {"view/forbiddenPoints", true},
                                                       {"view/moveNumbers", false},
                                                       {"view/weights", false},
                                                       {"view/openingName", false},
                                                       {"view/sound", true},
                                                       {"play/coachMode", false},
                                                       {"analyse/graphInDiscs", true}}};

/// Coach mode is each player's own. All else is the computer's.
std::unique_ptr<QSettings> settingsFor(Preferences::Switch which)
{
    if (which == Preferences::Switch::CoachMode)
        return std::make_unique<PlayerSettings>();
    return std::make_unique<QSettings>();
}

constexpr QLatin1String animationKey("view/animation");
// In the order of Preferences::Animation.
constexpr std::array animationNames{"none", "fast", "normal", "slow"};
constexpr std::array animationHalves{0, 1, 2, 4};

} // namespace

bool Preferences::isOn(Switch which)
{
    const auto& [key, usual] = storedSwitches.at(static_cast<std::size_t>(which));
    const QString stored = settingsFor(which)->value(key).toString();
    return stored == u"true" || (stored != u"false" && usual);
}

Preferences::Animation Preferences::animation()
{
    const auto* const found =
        std::ranges::find(animationNames, QSettings().value(animationKey).toString().toStdString());
    return found == animationNames.end() ? Animation::Normal
                                         : static_cast<Animation>(found - animationNames.begin());
}

PictureOptions Preferences::pictureOptions() const
{
    using enum Switch;
    return {{.weights = isOn(Weights), .moveNumbers = isOn(MoveNumbers)},
            {.animationMilliseconds = BoardStyle().animationMilliseconds
                                      * animationHalves.at(static_cast<std::size_t>(animation()))
                                      / 2,
             .coordinates = isOn(Coordinates),
             .legalMoves = isOn(LegalMoves),
             .lastMove = isOn(LastMove),
             .highContrast = chosenTheme() == Theme::HighContrast,
             .capitals = isOn(Capitals),
             .forbiddenPoints = isOn(ForbiddenPoints),
             .orientation = m_orientation}};
}

void Preferences::set(Switch which, bool isOn)
{
    if (Preferences::isOn(which) == isOn)
        return;
    settingsFor(which)->setValue(storedSwitches.at(static_cast<std::size_t>(which)).key, isOn);
    emit changed();
}

void Preferences::setAnimation(Animation animation)
{
    QSettings().setValue(animationKey,
                         QLatin1String(animationNames.at(static_cast<std::size_t>(animation))));
    emit changed();
}

void Preferences::setTheme(Theme theme)
{
    chooseTheme(theme);
    emit changed();
}

void Preferences::setTextSize(int percent)
{
    chooseTextSize(percent);
    emit changed();
}

void Preferences::widenWithText(QWidget* widget) const
{
    const auto apply = [widget, least = widget->minimumWidth(), most = widget->maximumWidth()] {
        widget->setMaximumWidth(most == QWIDGETSIZE_MAX ? most : scaledWithText(most));
        widget->setMinimumWidth(scaledWithText(least));
    };
    apply();
    connect(this, &Preferences::changed, widget, apply);
}

void Preferences::setOrientation(std::size_t symmetry)
{
    m_orientation = symmetry;
    emit changed();
}

void Preferences::style(BoardScene& scene, bool isPlain) const
{
    const auto apply = [this, &scene, isPlain] {
        PictureOptions options = pictureOptions();
        options.style.orientation = isPlain ? 0 : m_orientation;
        scene.setBoardStyle(options.style);
        scene.setMarkOptions(isPlain ? MarkOptions() : options.marks);
    };
    apply();
    connect(this, &Preferences::changed, &scene, apply);
}

} // namespace banmen
