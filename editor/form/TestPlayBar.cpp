#include "editor/form/TestPlayBar.h"

#include "editor/document/AfterEdits.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "gamecore/logic/Wording.h"

#include <QShortcut>

#include <algorithm>

namespace quarters {

TestPlayBar::TestPlayBar(const RulesDocument& document, const LevelCursor& cursor)
    : m_document(document)
    , m_cursor(cursor)
    , m_play(
          withName("testPlay",
                   makePrimaryButton(tr("Test play (%1)").arg(playKey().toString(QKeySequence::NativeText)))))
    , m_from(withName("testPlayFrom", new QComboBox))
{
    m_from->setAccessibleName(tr("Where a test play starts"));
    m_from->setToolTip(m_from->accessibleName());
    m_from->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_from->setMinimumContentsLength(8);
    m_from->setMaxVisibleItems(16);
    makeFormInput(m_from);
    m_play->setFocusPolicy(Qt::TabFocus); // After a click, the focus comes back to where the work was.
    layOutColumn(this, 6, {makeRow({{m_play, 1}, {m_from, 1}})});

    const auto play = [this] { emit playWanted(start()); };
    connect(m_play, &QPushButton::clicked, this, play);
    connect(new QShortcut(playKey(), this), &QShortcut::activated, this, play);
    connect(new QShortcut(playFromCursorKey(), this), &QShortcut::activated, this, [this] {
        const auto fromCursor = std::ranges::find(m_listed, TestStart::From::Cursor, &TestStart::from);
        emit playWanted(fromCursor != m_listed.end() ? *fromCursor : start());
    });
    connect(m_from, &QComboBox::currentIndexChanged, this, &TestPlayBar::startChosen);
    connect(&cursor, &LevelCursor::wasReset, this, [this] {
        listStarts();
        m_from->setCurrentIndex(0);
    });
    afterEdits(document, this, [this] { listStarts(); });
    listStarts();
}

TestStart TestPlayBar::start() const
{
    const TestStart& chosen = m_listed.at(m_from->currentIndex());
    return std::ranges::count(TestStart::allIn(m_document), chosen) > 0 ? chosen : TestStart();
}

RuleValues TestPlayBar::rules() const
{
    return m_document.problems().empty() ? start().rulesFor(m_document, m_cursor) : m_document.values();
}

void TestPlayBar::listStarts()
{
    std::vector<TestStart> starts = TestStart::allIn(m_document);
    if (starts == m_listed)
        return;
    const TestStart chosen = m_listed.empty() ? TestStart() : start();
    m_listed = std::move(starts);
    const QSignalBlocker blocker(m_from);
    m_from->clear();
    for (const TestStart& listed : m_listed)
        m_from->addItem(titleOf(listed));
    m_from->setCurrentIndex(static_cast<int>(std::ranges::find(m_listed, chosen) - m_listed.begin()));
    m_from->setHidden(m_listed.size() == 1);
}

QString TestPlayBar::titleOf(const TestStart& start) const
{
    switch (start.from) {
    case TestStart::From::Beginning:
        return tr("From the start");
    case TestStart::From::Cursor:
        return tr("From the cursor");
    case TestStart::From::Stage:
        return tr("Stage: %1").arg(translated(logic::asOneLine(start.stage)));
    case TestStart::From::Level:
        break;
    }
    const Text& name = startLevelRuleOf(m_document.schema())->itemName;
    return translated(name.isEmpty() ? Text::number(start.level) : name.arg(start.level));
}

} // namespace quarters
