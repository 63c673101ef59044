#include "editor/sentences/SentenceCard.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FlowLayout.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"
#include "gamecore/logic/Declarations.h"

#include <QPainter>

namespace quarters {

SentenceCard::SentenceCard(ClauseEditor& editor)
    : m_editor(editor)
    , m_remarks(withName("remarks", new RemarksLabel(editor.art())))
{
    QBoxLayout* column = layOutColumn(this, 6, {createHeader()}, {8, 6, 8, 8});
    for (const Section& section : m_sections) {
        column->addLayout(section.column);
        section.column->setSpacing(zoomed(6));
    }
    column->addWidget(createLine({createAddButton(logic::Part::Do, phrase("Sentences", "Action"),
                                                  phrase("Sentences", "Add an action")),
                                  createAddButton(logic::Part::If, phrase("Sentences", "Condition"),
                                                  phrase("Sentences", "Add a condition"))}));
    m_once = createSwitch("once");
    m_off = createSwitch("off");
    column->addWidget(createLine({m_once, m_off}));
    column->addWidget(m_remarks);
    setFocusProxy(m_title);
}

QWidget* SentenceCard::createHeader()
{
    auto* header = withName("header", new QWidget);
    m_title = withName("title", makeButton({}));
    m_title->setFlat(true);
    m_title->setIcon(iconOf(Glyph::ChevronUp));
    m_title->setFont(scaledFont(m_title->font(), 1, QFont::Bold));
    connect(m_title, &QPushButton::clicked, this, [this] { emit sentenceWanted(-1); });
    for (const auto& [key, step] : {std::pair(Qt::Key_Up, -1), std::pair(Qt::Key_Down, 1)}) {
        QAction* go = header->addAction({}, key);
        go->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        connect(go, &QAction::triggered, this,
                [this, by = step] { emit sentenceWanted(std::max(0, m_sentence + by)); });
    }

    QBoxLayout* row = makeRow({m_title, spareRoom});
    row->setContentsMargins({});
    row->setSpacing(0);
    header->setLayout(row);
    m_actions.emplace(*header, [this](ListEdit edit) {
        emit sentenceWanted(editSentences(m_editor.document(), edit, m_sentence));
    });
    for (QAction* action : m_actions->all())
        row->addWidget(makeToolButton(header, action));
    return header;
}

QWidget* SentenceCard::createLine(std::initializer_list<QWidget*> widgets)
{
    auto* line = new QWidget;
    auto* flow = new FlowLayout(line, 8);
    for (QWidget* widget : widgets)
        flow->addWidget(widget);
    return line;
}

QPushButton* SentenceCard::createAddButton(logic::Part part, const Text& title, const Text& accessibleName)
{
    QPushButton* button
        = withName(QString::fromStdString("add-" + logic::keyOf(part)), makeButton(translated(title)));
    button->setIcon(iconOf(Glyph::Add));
    button->setAccessibleName(translated(accessibleName));
    connect(button, &QPushButton::clicked, this, [this, part] {
        const Record& record = m_editor.document().records("logic")[m_sentence];
        m_editor.chooseWord({m_sentence, part, static_cast<int>(logic::clausesOf(record, part).size())});
    });
    sectionOf(part).add = button;
    return button;
}

QCheckBox* SentenceCard::createSwitch(const std::string& key)
{
    const Rule& field = *findRule(m_editor.document().schema().find("logic")->columns, key);
    auto* box = withName(QString::fromStdString(key), new QCheckBox(translated(field.label)));
    box->setToolTip(translated(field.help));
    connect(box, &QCheckBox::clicked, this,
            [this, key](bool isSet) { switchSentence(m_editor.document(), m_sentence, key, isSet); });
    return box;
}

void SentenceCard::showSentence(int sentence, const SentenceRemarks& remarks)
{
    const Records& sentences = m_editor.document().records("logic");
    const Record& record = sentences[sentence];
    const logic::Wording wording = wordingOf(m_editor.document());
    m_actions->offerFor(sentence, static_cast<int>(sentences.size()), logic::maxSentences);
    if (sentence == m_sentence && m_shown == std::tie(wording, record, remarks))
        return;
    m_sentence = sentence;
    m_shown = {wording, record, remarks};

    m_title->setText(translated(logic::sentenceName().arg(sentence + 1)));
    m_title->setAccessibleDescription(translated(wording.sentence(record)) + u'\n' + remarks.text());
    for (const logic::Part part : logic::allParts)
        showPart(part, record);
    m_once->setChecked(valueOr(record, "once", false));
    m_off->setChecked(logic::isOff(record));
    m_remarks->setRemarks(remarks);
    layout()->activate();
    emit wasRefilled();
}

void SentenceCard::showPart(logic::Part part, const Record& record)
{
    Section& section = sectionOf(part);
    const auto count = static_cast<int>(logic::clausesOf(record, part).size());
    for (auto index = static_cast<int>(section.lines.size()); index < count; ++index)
        section.column->addWidget(section.lines.emplace_back(new ClauseLine(m_editor, part, index)));
    for (int index = 0; index < std::ssize(section.lines); ++index) {
        section.lines[index]->setVisible(index < count);
        if (index < count)
            section.lines[index]->showClauseOf(m_sentence);
    }
    if (section.add != nullptr)
        section.add->setEnabled(count < logic::maxClauses);
}

QWidget& SentenceCard::buttonOf(const ClausePlace& place, const std::optional<std::string>& field) const
{
    const Section& section = m_sections[static_cast<std::size_t>(place.part)];
    if (clauseAt(m_editor.document(), place) != nullptr)
        return section.lines[place.index]->buttonOf(field);
    return section.add != nullptr ? *section.add : *m_title;
}

void SentenceCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().highlight().color());
    painter.setBrush(palette().alternateBase());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), zoomed(6), zoomed(6));
}

} // namespace quarters
