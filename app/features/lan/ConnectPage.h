// What the pages of LAN play share: a card with a title, an indicator and what it is doing, the
// player's name, and a row of buttons.
#pragma once

#include "app/features/lan/SearchIndicator.h"
#include "app/net/Network.h"
#include "app/services/Services.h"
#include "editor/shared/widgets/Widgets.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace quarters::lan {

class ConnectPage : public QWidget {
    Q_OBJECT

signals:
    void backRequested();

protected:
    ConnectPage(Services& services, const QString& title, QSize largest = {820, 580});

    Services& services() const { return m_services; }
    /// Such as "Blockade: Classic".
    QString describe(const Text& gameTitle, const std::string& presetName) const;

    /// Adds the page's own part to the card, and its buttons before Back.
    void addContent(QLayout* content, const QList<QPushButton*>& buttons);
    void showActivity(const QString& heading, const QString& advice);
    void showProblem(const QString& heading, const QString& cause);

private:
    QLayout* makeStatus();
    QLayout* makeFooter(const QList<QPushButton*>& buttons);

    Services& m_services;
    QVBoxLayout* m_column = nullptr;
    SearchIndicator* m_indicator;
    QLabel* m_heading = makeLabel({}, TextRole::Heading);
    QLabel* m_advice = makeLabel({}, TextRole::Muted);
};

} // namespace quarters::lan
