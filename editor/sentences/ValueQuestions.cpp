#include "editor/sentences/ValueQuestions.h"

#include "editor/document/Names.h"
#include "editor/sentences/SentenceEdits.h"
#include "editor/sentences/SentencePopup.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/NumberBox.h"
#include "editor/shared/widgets/Zoom.h"
#include "editor/table/TableEditor.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace quarters {

namespace {

using ValueAnswer = std::function<void(const RuleValue&)>;

QPushButton* makeDoneButton()
{
    return makePrimaryButton(translated(phrase("Sentences", "Done")));
}

QLayout* columnOfInputs(std::initializer_list<QWidget*> widgets)
{
    auto* column = new QVBoxLayout;
    column->addStrut(zoomed(260));
    for (QWidget* widget : widgets)
        column->addWidget(widget);
    return column;
}

QLineEdit* makeLineInput(const QString& label, const std::string& text)
{
    auto* input = withName("input", new QLineEdit(QString::fromStdString(text)));
    input->setAccessibleName(label);
    input->selectAll();
    return input;
}

void askForNumber(const ValueQuestion& question, const Rule& declared, int number, const ValueAnswer& answer)
{
    auto* popup = new SentencePopup(question.owner, question.document, translated(declared.label));
    // The box refers to its rule, which the connection below keeps for as long as the popup lives.
    const auto rule = std::make_shared<const Rule>(declared);
    auto* box = withName("input", new NumberBox(*rule));
    if (!rule->unit.isEmpty())
        box->setSuffix(u' ' + translated(rule->unit));
    box->setValue(number);
    QObject::connect(popup, &QDialog::accepted, popup, [box, rule, answer] {
        box->interpretText();
        answer(box->value());
    });
    popup->openAt(question.anchor, columnOfInputs({box, makeRemark(TextRole::Muted, translated(rule->help))}),
                  makeDoneButton());
    box->setFocus();
    box->selectAll();
}

void askForWords(const ValueQuestion& question, const Rule& rule, const std::string& words,
                 const ValueAnswer& answer)
{
    auto* popup = new SentencePopup(question.owner, question.document, translated(rule.label));
    QLineEdit* input = makeLineInput(translated(rule.label), words);
    input->setMaxLength(rule.maximum);
    const QString alphabet = QString::fromStdString(rule.alphabet);
    if (!alphabet.isEmpty()) {
        const QRegularExpression letters(QStringLiteral("[%1]*").arg(alphabet),
                                         QRegularExpression::CaseInsensitiveOption);
        input->setValidator(new QRegularExpressionValidator(letters, input));
        input->setPlaceholderText(alphabet);
    }
    QObject::connect(popup, &QDialog::accepted, popup, [input, alphabet, answer] {
        answer((alphabet.isEmpty() ? input->text() : input->text().toUpper()).toStdString());
    });
    popup->openAt(question.anchor,
                  columnOfInputs({input, makeRemark(TextRole::Muted, translated(rule.help))}),
                  makeDoneButton());
    input->setFocus();
}

/// The table is edited as the rule of a document of its own, which also finds its problems.
void askForTable(const ValueQuestion& question, const std::string& key, const Table& table,
                 const ValueAnswer& answer)
{
    const Schema& schema = question.document.schema();
    const Rule& rule = *schema.find(key);
    auto* popup = new SentencePopup(question.owner, question.document, translated(rule.label), Qt::Dialog);
    auto* scratch = new RulesDocument(schema);
    RuleValues values = question.document.values();
    values[key] = table;
    scratch->open(std::move(values));

    auto* editor = new TableEditor(*scratch, rule, TableEditor::Room::PlayArea);
    editor->setMinimumSize(zoomed(QSize(560, 320)));
    scratch->setParent(editor);
    QLabel* remark = makeRemark(TextRole::Problem);
    QPushButton* done = makeDoneButton();
    QObject::connect(scratch, &RulesDocument::changed, done, [scratch, &rule, remark, done] {
        remark->setText(messagesOf(scratch->problemsOf(rule)));
        done->setEnabled(remark->text().isEmpty());
    });
    QObject::connect(popup, &QDialog::accepted, popup,
                     [scratch, key, answer] { answer(scratch->values().at(key)); });
    popup->openAt(question.anchor, columnOfInputs({editor, remark}), done);
    editor->setFocus();
}

std::string typedName(const QLineEdit& input)
{
    return input.text().simplified().toStdString();
}

/// Says why a name cannot be had, and keeps the button off meanwhile. The name that it starts with is fine.
QLabel* watchName(const RulesDocument& document, NameOf what, QLineEdit* input, QPushButton* done)
{
    QLabel* remark = withName("remark", makeRemark(TextRole::Problem));
    QObject::connect(input, &QLineEdit::textChanged, remark,
                     [&document, what, input, done, remark, first = typedName(*input)] {
                         const std::string name = typedName(*input);
                         remark->setText(
                             name == first
                                 ? QString()
                                 : translated(whyNotFree(document.schema(), document.values(), what, name)));
                         done->setEnabled(remark->text().isEmpty());
                     });
    return remark;
}

/// A counter has a record only while it is hidden or shared.
void changeCounter(RulesDocument& document, const std::string& name, const Record& wanted)
{
    const Schema& schema = document.schema();
    RuleValues values = document.values();
    if (Record* record = findNamed(schema, values, NameOf::Counter, name))
        *record = wanted;
    else
        std::get<Records>(values.at("counters")).push_back(wanted);
    if (wanted.fields.size() == 1)
        std::erase(std::get<Records>(values.at("counters")), wanted);
    renameEverywhere(schema, values, NameOf::Counter, name, *wanted.find<std::string>("name"));
    document.setSome({{"counters", values.at("counters")}, {"logic", values.at("logic")}});
}

} // namespace

void askForValue(const ValueQuestion& question, const Rule& rule, const RuleValue& value,
                 const ValueAnswer& answer)
{
    if (const int* number = std::get_if<int>(&value))
        askForNumber(question, rule, *number, answer);
    else if (const auto* table = std::get_if<Table>(&value))
        askForTable(question, rule.key, *table, answer);
    else
        askForWords(question, rule, std::get<std::string>(value), answer);
}

void askForName(const ValueQuestion& question, NameOf what,
                const std::function<void(const std::string&)>& answer)
{
    const RulesDocument& document = question.document;
    const bool isLayer = what == NameOf::Layer;
    const QString title = translated(isLayer ? phrase("Sentences", "Name of the new layer")
                                             : phrase("Sentences", "Name of the new counter"));
    const QString wanted
        = translated(isLayer ? phrase("Sentences", "next stage") : phrase("Sentences", "tally"));
    auto* popup = new SentencePopup(question.owner, document, title);
    QLineEdit* input
        = makeLineInput(title, freeName(document.schema(), document.values(), what, wanted.toStdString()));
    QPushButton* done = makeDoneButton();
    QObject::connect(popup, &QDialog::accepted, popup, [input, answer] { answer(typedName(*input)); });
    popup->openAt(question.anchor, columnOfInputs({input, watchName(document, what, input, done)}), done);
    input->setFocus();
}

void editCounter(const ValueQuestion& question, const std::string& name)
{
    RulesDocument& document = question.document;
    const Rule& list = *listOf(document.schema(), NameOf::Counter);
    const Record* record = findNamed(document.schema(), document.values(), NameOf::Counter, name);
    const auto makeToggle = [&](const char* key) {
        const Rule& field = *findRule(list.columns, key);
        auto* box = withName(key, new QCheckBox(translated(field.label)));
        box->setToolTip(translated(field.help));
        box->setChecked(record != nullptr && valueOr(*record, key, false));
        return box;
    };
    auto* popup = new SentencePopup(question.owner, document, translated(phrase("Logic", "Counter")));
    QLineEdit* input = makeLineInput(translated(phrase("Logic", "Name")), name);
    QCheckBox* hidden = makeToggle("hidden");
    QCheckBox* shared = makeToggle("shared");
    QPushButton* remove = withName(
        "deleteCounter", makeButton(translated(phrase("Sentences", "Delete it from every sentence"))));
    QPushButton* done = makeDoneButton();

    QObject::connect(popup, &QDialog::accepted, popup, [&document, name, input, hidden, shared] {
        Record wanted{{{"name", input->isModified() ? typedName(*input) : name}}};
        setToggle(wanted, "hidden", hidden->isChecked());
        setToggle(wanted, "shared", shared->isChecked());
        changeCounter(document, name, wanted);
    });
    QObject::connect(remove, &QPushButton::clicked, popup, [&document, name] {
        RuleValues values = document.values();
        deleteEverywhere(document.schema(), values, NameOf::Counter, name);
        document.setSome({{"counters", values.at("counters")}, {"logic", values.at("logic")}});
    });
    QLabel* remark = watchName(document, NameOf::Counter, input, done);
    popup->openAt(question.anchor,
                  columnOfInputs({input, remark, hidden, makeRemark(TextRole::Muted, hidden->toolTip()),
                                  shared, makeRemark(TextRole::Muted, shared->toolTip()), remove}),
                  done);
    input->setFocus();
}

} // namespace quarters
