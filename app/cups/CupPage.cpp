#include "app/cups/CupPage.h"

#include "app/store/cups/CupTexts.h"
#include "app/ui/cards/Podium.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"

#include <QHeaderView>
#include <QTreeWidget>

#include <ranges>

namespace quarters {

void CupPage::open(Shell& shell, const party::CupTable& table)
{
    auto* page = new Page([&shell, table] { return new CupPage(shell, table); }, &shell);
    connect(page, &Page::closed, page, &QObject::deleteLater);
    shell.showPage(*page);
}

CupPage::CupPage(Shell& shell, party::CupTable table) : m_shell(shell), m_table(std::move(table))
{
    setObjectName("cupPage");
    QLabel* title = withName("cupTitle", makeRemark(TextRole::Title, progressOf(m_table)));
    title->setForegroundRole(QPalette::Link);
    setAccessibleName(title->text());
    QPushButton* save = withName("exportCup", makeButton(tr("Export…")));
    QPushButton* back = withName("back", makePrimaryButton(tr("Back")));
    auto* card = new Card;
    QBoxLayout* column = layOutColumn(card, 12, {title, {makeTable(), 1}, makeRow({spareRoom, save, back})},
                                      {24, 16, 24, 16});
    if (m_table.isOver)
        column->insertWidget(1, makePodium(), 1);
    layOutColumn(this, 0, {card}, {16, 12, 16, 12});
    setFocusProxy(back);
    connect(save, &QPushButton::clicked, this, &CupPage::exportTable);
    connect(back, &QPushButton::clicked, &shell, &Shell::goBack);
}

QWidget* CupPage::makePodium() const
{
    std::vector<Podium::Leader> leaders;
    for (const party::CupTable::Row& row : m_table.rows | std::views::take(3))
        leaders.push_back(
            {.name = namesIn(row), .result = tr("%n point(s)", nullptr, row.total()), .place = row.place});
    auto* podium = withName("podium", new Podium(m_shell.services().look));
    podium->setFont(scaledFont(font(), 1.5));
    podium->showLeaders(std::move(leaders));
    return podium;
}

QWidget* CupPage::makeTable() const
{
    auto* view = withName("cupTable", new QTreeWidget);
    view->setAccessibleName(tr("The cup's table"));
    view->setRootIsDecorated(false);
    QStringList headings{{}, tr("Name"), tr("Points")};
    for (const std::string& level : m_table.levels)
        headings << translatedPresetWords(level);
    view->setHeaderLabels(headings);
    view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const party::CupTable::Row& row : m_table.rows) {
        QStringList cells{QString::number(row.place), namesIn(row), QString::number(row.total())};
        for (std::size_t round = 0; round < m_table.levels.size(); ++round) {
            const std::optional<int> points = row.pointsIn(round);
            cells << (points ? QString::number(*points) : QStringLiteral("–"));
        }
        if (row.isOut && !m_table.isOver)
            cells[1] = tr("%1 (out)").arg(cells[1]);
        auto* item = new QTreeWidgetItem(view, cells);
        item->setForeground(1, m_shell.services().look.theme().color(row.color));
        for (const int column : {0, 1, 2})
            item->setFont(column, scaledFont(font(), 1.15, QFont::Bold));
    }
    return view;
}

void CupPage::exportTable()
{
    m_shell.fileDialogs().askToSave(tr("Export the cup's table"), QStringLiteral("cup.csv"),
                                    [&shell = m_shell, file = cupCsv(m_table)](const QString& path) {
                                        try {
                                            writeFileAtomically(path, file);
                                            shell.notify(tr("The table is in %1.").arg(path));
                                        } catch (const Refusal& refusal) {
                                            shell.notify(translated(refusal.problems()));
                                        }
                                    });
}

} // namespace quarters
