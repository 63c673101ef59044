// What lies over the dimmed playfield: the countdown, a prompt, or a card with a result and the next step.
#pragma once

#include "app/ui/render/Playfield.h"
#include "editor/shared/widgets/Widgets.h"

#include <QBoxLayout>
#include <QPointer>

#include <functional>
#include <vector>

namespace quarters {

struct OverlayCard {
    struct Step {
        QString name; ///< The button's object name.
        QString text;
        std::function<void()> take; ///< Without it, the button is disabled.
    };

    struct Standing {
        int place = 1;
        QString name;
        QString score;
        Color color = Color::Ink;
        bool isHere = false; ///< Played from this computer.
    };

    QString title;
    QString figure; ///< The result, which is shown in large type.
    QString detail;
    Color color = Color::Ink;
    /// Draws rays behind the card, so that colour is not the only sign of a victory.
    bool celebrates = false;
    bool isPause = false;            ///< Some games hide their board during a pause.
    std::vector<Standing> standings; ///< The places in a party, best first.
    QString figures;                 ///< Short lines of statistics under the detail.
    std::vector<Step> steps;         ///< The first is the primary one.
};

class Overlay : public QWidget {
    Q_OBJECT

public:
    Overlay(const Look& look, Playfield& playfield, QWidget* parent);

    /// With `isPause`, the board stays hidden as it is during a pause.
    void showCount(int number, bool isPause = false);
    /// Shows one line over the undimmed playfield.
    void showPrompt(const QString& words);
    /// Does not take the focus: call takeFocus() when keys should reach it.
    void showCard(const OverlayCard& content);
    void dismiss();
    bool hasCard() const { return m_card; }

    /// Puts a widget on the card, above the buttons, until the card goes.
    void addToCard(QWidget* widget);
    /// Gives the focus to the primary step, unless it is on the card already.
    void takeFocus();
    void focusPrimaryStep();
    void takePrimaryStep();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeSteps(const std::vector<OverlayCard::Step>& steps);
    std::vector<QRect> placesOfCrashes() const;
    int cardOffset() const;
    Qt::Alignment cardAlignment() const;
    void placeCard();
    void removeCard();
    void paintCount(QPainter& painter);
    void paintPrompt(QPainter& painter);
    void paintBadge(QPainter& painter, const QRect& area, const QString& words, const QFont& letters) const;

    const Look& m_look;
    Playfield& m_playfield;
    QPointer<Card> m_card;
    QVBoxLayout* m_additions = nullptr;
    QPointer<QPushButton> m_primary;
    bool m_celebrates = false;
    int m_count = 0;
    QString m_prompt;
    QRect m_disc; ///< Where the countdown is drawn.
};

} // namespace quarters
