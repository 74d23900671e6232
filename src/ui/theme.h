#pragma once

#include "controller/language.h"

class QWidget;

namespace banmen {

/// Gives the application its style, colours and icon, and a font that suits the language.
void applyTheme(Language language);

/// Changes the `role` property by which the style sheet picks a widget's look.
void setStyleRole(QWidget* widget, const char* role);

} // namespace banmen
