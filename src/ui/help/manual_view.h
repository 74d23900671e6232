#pragma once

#include <QTextBlock>
#include <QTextBrowser>
#include <QTimer>

namespace banmen {

/// Shows the manual's Markdown, from the program's resources.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent = nullptr);

    /// The block of the heading that a link's fragment names, by GitHub's rule. Invalid if none.
    [[nodiscard]] static QTextBlock headingFor(const QTextDocument& page, const QString& fragment);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow(const QUrl& link);
    void styleAndScroll(const QUrl& source);
    /// For new colours, or a new width for the pictures.
    void reloadInPlace();
    void scrollTo(const QTextBlock& block);

    QTimer m_refit;
    int m_fittedWidth = 0;
};

} // namespace banmen
