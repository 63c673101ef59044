#include "editor/EditorStage.h"

#include "app/text/Translated.h"
#include "editor/Drawing.h"
#include "editor/GridPainter.h"
#include "editor/TableEditor.h"
#include "editor/TrialView.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace quarters {

EditorStage::EditorStage(const GameDefinition& game, RulesDocument& document, QWidget* preview,
                         QWidget* parent)
    : QWidget(parent)
    , m_tabs(new QTabBar(this))
    , m_pages(new QStackedWidget(this))
{
    m_tabs->setObjectName(QStringLiteral("stageTabs"));
    m_tabs->setAccessibleName(tr("Views of the rules"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);

    addPage(preview, tr("Preview"));
    for (const Rule& rule : document.schema().rules) {
        QWidget* page = nullptr;
        if (isDrawn(rule))
            page = new GridPainter(game, document, rule);
        else if (rule.kind == RuleKind::Table)
            page = new TableEditor(document, rule, TableEditor::Room::Stage);
        else
            continue;
        page->setObjectName(QString::fromStdString(rule.key + ".page"));
        m_pageOfRule[rule.key] = page;
        addPage(page, translated(rule.label));
    }
    m_trial = new TrialView(game, document);
    addPage(m_trial, tr("Trial"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 8);
    layout->setSpacing(6);
    layout->addWidget(m_tabs);
    layout->addWidget(m_pages, 1);

    setFocusProxy(m_tabs);
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index >= 0)
            showPage(m_pages->widget(index));
    });
}

void EditorStage::showRule(const Rule& rule)
{
    showPage(m_pageOfRule.at(rule.key));
}

void EditorStage::runTrial()
{
    showPage(m_trial);
    m_trial->start();
}

void EditorStage::cancelTrial()
{
    m_trial->cancel();
}

void EditorStage::addPage(QWidget* page, const QString& title)
{
    m_pages->addWidget(page);
    m_tabs->addTab(title);
}

void EditorStage::showPage(QWidget* page)
{
    m_tabs->setCurrentIndex(m_pages->indexOf(page));
    page->setFocus();
}

} // namespace quarters
