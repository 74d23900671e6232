#pragma once

#include "rules/variant.h"

#include <QDialog>

#include <algorithm>
#include <memory>

namespace banmen {

namespace Ui {
class RulesDialog;
}

/// A game's rules on one card, in three pictures.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    explicit RulesDialog(QWidget* parent = nullptr);
    ~RulesDialog() override;

    void setGame(GameKind game);

signals:
    void lessonsRequested(banmen::GameKind game);

private:
    std::unique_ptr<Ui::RulesDialog> m_ui;
    GameKind m_game = {};
};

} // namespace banmen
