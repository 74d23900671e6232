#pragma once

#include <QIcon>

namespace banmen {

/// The same outline, in whichever colour text has when it is drawn.
[[nodiscard]] QIcon inked(const QIcon& icon);

/// Inks the icons that a form has given to its actions and buttons.
void inkIcons(QObject& form);

} // namespace banmen
