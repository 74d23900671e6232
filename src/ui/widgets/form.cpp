#include "ui/widgets/form.h"

#include <QEvent>

#include <utility>

namespace banmen {

namespace {

class LanguageWatcher final : public QObject {
public:
    LanguageWatcher(QWidget* widget, std::function<void()> retranslate)
        : QObject(widget), m_retranslate(std::move(retranslate))
    {
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange)
            m_retranslate();
        return false;
    }

private:
    std::function<void()> m_retranslate;
};

} // namespace

void onLanguageChange(QWidget* widget, std::function<void()> retranslate)
{
    widget->installEventFilter(new LanguageWatcher(widget, std::move(retranslate)));
}

} // namespace banmen
