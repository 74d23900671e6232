#include "ui/widgets/card_button.h"

#include "ui/style/theme.h"

namespace banmen {

CardButton::CardButton(QWidget* parent) : QPushButton(parent)
{
    setStyleRole(this, "card");
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

} // namespace banmen
