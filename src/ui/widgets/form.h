#pragma once

#include <QWidget>

#include <functional>

namespace banmen {

/// Calls `retranslate` at each change of language, for as long as the widget lives.
void onLanguageChange(QWidget* widget, std::function<void()> retranslate);

/// Lays a Designer form out in the widget, and keeps it in the current language. `retranslate` sets
/// the texts that the form does not.
template <typename Form, typename Widget>
void setUpForm(Form& form, Widget* widget, const std::function<void()>& retranslate)
{
    form.setupUi(widget);
    onLanguageChange(widget, [&form, widget, retranslate] {
        form.retranslateUi(widget);
        retranslate();
    });
}

} // namespace banmen
