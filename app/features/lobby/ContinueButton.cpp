#include "app/features/lobby/ContinueButton.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>

namespace quarters {

ContinueButton::ContinueButton() : m_continue(withName("continue", makeButton({})))
{
    m_continue->setParent(this); // It gets its parent first, because Tab follows the order of the children.
    m_all = makeToolButton(this, "keptGames", Glyph::More, tr("All kept games"));
    auto* menu = withName("keptMenu", new QMenu(this));
    connect(m_all, &QToolButton::triggered, this, [this, menu] {
        fillMenu(*menu);
        menu->popup(m_all->mapToGlobal(m_all->rect().bottomLeft()));
    });
    connect(m_continue, &QPushButton::clicked, this, [this] {
        if (canContinue())
            emit chosen(QString(m_games.front().id)); // A copy, since the list may change meanwhile.
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(m_continue, 1);
    row->addWidget(m_all);
    hide();
}

void ContinueButton::setGames(std::vector<WaitingGame> games)
{
    m_games = std::move(games);
    if (canContinue()) {
        const WaitingGame& first = m_games.front();
        // The level's name also stands beside the button, so it is left out where it would be cut.
        constexpr int room = 26;
        const QString title = first.players.isEmpty() ? first.level : first.players + ": " + first.level;
        const bool isWhole
            = fontMetrics().horizontalAdvance(title) <= room * fontMetrics().averageCharWidth();
        QStringList lines{tr("Continue"), asLabel(isWhole ? title : first.players, room),
                          asLabel(first.progress, 32)};
        lines.removeAll(QString());
        m_continue->setText(lines.join(u'\n'));
    }
    m_continue->setVisible(canContinue());
    m_all->setText(tr("Kept games: %L1").arg(m_games.size()));
    m_all->setToolButtonStyle(canContinue() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextOnly);
    setHidden(m_games.empty());
}

/// A tool button passes Enter on, and the lobby would take it for Play.
void ContinueButton::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && !event->isAutoRepeat() && m_all->hasFocus())
        m_all->click();
    else
        event->ignore();
}

QString ContinueButton::asLabel(const QString& text, int letters) const
{
    return fontMetrics()
        .elidedText(text, Qt::ElideRight, letters * fontMetrics().averageCharWidth())
        .replace(u'&', "&&");
}

void ContinueButton::fillMenu(QMenu& menu)
{
    menu.clear();
    for (const WaitingGame& game : m_games) {
        QStringList parts{asLabel(game.players, 36), asLabel(game.level, 36), asLabel(game.progress, 48)};
        parts.removeAll(QString());
        connect(menu.addAction(parts.join(u"  ·  ")), &QAction::triggered, this,
                [this, id = game.id] { emit chosen(id); });
    }
    menu.addSeparator();
    connect(menu.addAction(tr("&End them all, and enter their scores")), &QAction::triggered, this,
            &ContinueButton::askToGiveUp);
}

void ContinueButton::askToGiveUp()
{
    const Text question
        = plural("Scores", "End %n kept game(s) for good?").count(static_cast<int>(m_games.size()));
    askToConfirm(*this, translated(question), tr("End for good"), [this] { emit giveUpRequested(); });
}

} // namespace quarters
