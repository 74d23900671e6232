#pragma once

#include <QIcon>

namespace banmen {

/// The outline of this name from the resources, in whichever colour text has when it is drawn.
/// Keep the result: each new icon is rendered again, and takes more room in Qt's pixmap cache.
[[nodiscard]] QIcon inkedIcon(const char* name);

/// Inks the icons that a form has given to its actions and buttons.
void inkIcons(QObject& form);

} // namespace banmen
