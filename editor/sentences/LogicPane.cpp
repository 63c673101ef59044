#include "editor/sentences/LogicPane.h"

#include "editor/document/Names.h"
#include "editor/sentences/SentenceCard.h"
#include "editor/sentences/SentenceRow.h"
#include "editor/sentences/ValueQuestions.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QCoreApplication>

namespace quarters {

LogicPane::LogicPane(RulesDocument& document, LevelCursor& cursor, const GameArt& art, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_cursor(cursor)
    , m_art(art)
    , m_editor(std::make_unique<ClauseEditor>(*this, document, cursor, art,
                                              std::bind_front(&LogicPane::anchorOf, this)))
    , m_new(withName("newSentence", makeButton(tr("New sentence"))))
    , m_counters(withName("counters", makeButton(translated(phrase("Logic", "Counters")))))
    , m_remarks(withName("logicRemarks", new RemarksLabel(art)))
    , m_advice(withName("advice",
                        makeRemark(TextRole::Muted,
                                   tr("Sentences make things happen, such as: when a player touches the key, "
                                      "remove every door.\n\n"
                                      "Choose New sentence, and pick its words by their pictures."))))
    , m_card(withName("card", new SentenceCard(*m_editor)))
{
    m_new->setIcon(iconOf(Glyph::Add));
    layOutColumn(this, 8, {makeRow({m_new, spareRoom, m_counters}), {createList(), 1}});
    setFocusProxy(m_new);

    connect(m_new, &QPushButton::clicked, this,
            [this] { m_editor->chooseWord({static_cast<int>(m_document.records("logic").size())}); });
    connect(m_counters, &QPushButton::clicked, this, &LogicPane::chooseCounter);
    connect(m_card, &SentenceCard::sentenceWanted, this, &LogicPane::open);
    connect(m_card, &SentenceCard::wasRefilled, this, [this] { orderTabsByLayout(this); });
    connect(&document, &RulesDocument::changed, this, &LogicPane::refresh);
    connect(&cursor, &LevelCursor::sentenceChanged, this, &LogicPane::refresh);
}

LogicPane::~LogicPane() = default;

QWidget* LogicPane::createList()
{
    auto* list = new QWidget;
    m_column->addWidget(m_card);
    m_card->hide();
    layOutColumn(list, 6, {m_remarks, m_advice, m_column, spareRoom}, {0, 0, 2, 0});
    m_scroll->setWidget(list);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setAutoFillBackground(false);
    return m_scroll;
}

void LogicPane::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void LogicPane::refresh()
{
    if (!isVisible())
        return;
    const auto count = static_cast<int>(m_document.records("logic").size());
    // The document may have lost the chosen sentence, and the cursor not have heard of it yet.
    const std::optional<int> chosen = m_cursor.sentence() < count ? m_cursor.sentence() : std::nullopt;
    auto remarks = remarksOnSentences(m_document);
    const logic::Wording wording = wordingOf(m_document);
    const bool isRearranged = chosen != m_open || count != std::ssize(m_rows);

    fitRowsTo(count);
    for (int sentence = 0; sentence < count; ++sentence)
        m_rows[sentence]->refresh(wording, remarks[sentence]);
    if (chosen)
        m_card->showSentence(*chosen, remarks[chosen]);
    m_remarks->setRemarks(remarks[std::nullopt]);
    m_advice->setVisible(count == 0);
    m_new->setEnabled(count < logic::maxSentences);
    const logic::Program* program = m_document.program();
    m_counters->setVisible(program != nullptr && std::ssize(program->counters) > program->builtInCounters());
    if (isRearranged)
        moveCardTo(chosen);
    if (m_shownKinds != m_document.records("kinds")) { // Their pictures may have changed.
        m_shownKinds = m_document.records("kinds");
        update();
    }
}

void LogicPane::fitRowsTo(int count)
{
    while (std::ssize(m_rows) > count) {
        delete m_rows.back();
        m_rows.pop_back();
    }
    for (auto sentence = static_cast<int>(m_rows.size()); sentence < count; ++sentence) {
        auto* row = new SentenceRow(m_document, m_art, sentence);
        connect(row, &QAbstractButton::clicked, this, [this, sentence] { open(sentence); });
        m_column->addWidget(row);
        m_rows.push_back(row);
    }
}

void LogicPane::moveCardTo(std::optional<int> sentence)
{
    const bool isAnother = std::exchange(m_open, sentence) != sentence;
    // Each widget that is shown would otherwise lay the whole list out again.
    QLayout* list = m_scroll->widget()->layout();
    list->setEnabled(false);
    m_column->removeWidget(m_card);
    m_column->insertWidget(sentence.value_or(0), m_card);
    m_card->setVisible(sentence.has_value());
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        // The list is one stop for the Tab key. Up and Down go from sentence to sentence.
        m_rows[index]->setFocusPolicy(index == 0 && !sentence ? Qt::TabFocus : Qt::NoFocus);
        m_rows[index]->setVisible(index != sentence);
    }
    list->setEnabled(true);
    orderTabsByLayout(this);
    if (sentence && isAnother)
        scrollTo(*m_card);
}

void LogicPane::open(int sentence)
{
    if (sentence >= std::ssize(m_rows))
        return;
    m_cursor.setSentence(sentence >= 0 ? std::optional(sentence) : std::nullopt);
    (sentence >= 0 ? static_cast<QWidget*>(m_card) : m_new)->setFocus();
}

void LogicPane::scrollTo(QWidget& widget)
{
    // Layouts usually wait for the event loop, but the widget's place is needed now.
    m_scroll->widget()->layout()->activate();
    QEvent request(QEvent::LayoutRequest);
    QCoreApplication::sendEvent(m_scroll, &request);
    const QRect area(widget.mapTo(m_scroll->widget(), QPoint()), widget.size());
    m_scroll->ensureVisible(0, area.bottom(), 0, zoomed(8));
    m_scroll->ensureVisible(0, area.top(), 0, zoomed(8));
}

QWidget& LogicPane::anchorOf(const ClausePlace& place, const std::optional<std::string>& field)
{
    if (place.sentence != m_open)
        return *m_new;
    QWidget& button = m_card->buttonOf(place, field);
    scrollTo(button);
    return button;
}

void LogicPane::chooseCounter()
{
    std::vector<PickerEntry> entries;
    for (const std::string& name : ownNames(m_document.schema(), m_document.values(), NameOf::Counter)) {
        entries.push_back({.key = QString::fromStdString(name),
                           .label = translated(logic::asOneLine(name)),
                           .picture = pictureOfWord(m_art, logic::Part::If, "counter"),
                           .choose = [this, name] { editCounter({*this, *m_counters, m_document}, name); }});
    }
    if (entries.size() == 1)
        entries.front().choose();
    else if (!entries.empty())
        openPicker(*new SentencePopup(*this, m_document, m_counters->text()), *m_counters, PickerShape::Lines,
                   entries);
}

} // namespace quarters
