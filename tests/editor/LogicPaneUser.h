// Works the Logic pane with clicks and keys, as its user would.
#pragma once

#include "editor/sentences/ClauseChoices.h"
#include "editor/sentences/LogicPane.h"
#include "editor/sentences/SentenceEdits.h"
#include "editor/sentences/SentencePopup.h"
#include "editor/shared/widgets/NumberBox.h"
#include "tests/editor/PlainArt.h"

#include <QtTest>
#include <QtWidgets>

namespace quarters::test {

/// Whatever it cannot find or choose, it throws as a std::runtime_error, which fails the test.
class LogicPaneUser {
public:
    LogicPaneUser(const GameDefinition& game, const RuleValues& values) : document(game)
    {
        document.open(values);
        pane.resize(320, 560);
        pane.show();
    }

    const Records& sentences() const { return document.records("logic"); }
    QString wordsOf(const Record& sentence) const
    {
        return QString::fromStdString(wordingOf(document).sentence(sentence).english());
    }
    QString sentence(int index) const { return wordsOf(sentences().at(index)); }

    static QWidget* popup()
    {
        return QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                            : QApplication::activeModalWidget();
    }

    /// The visible one of that name; null if there is none.
    template <typename Widget = QWidget>
    static Widget* shownIn(const QWidget* parent, const QString& name)
    {
        const auto all = parent != nullptr ? parent->findChildren<Widget*>(name) : QList<Widget*>();
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found != all.end() ? *found : nullptr;
    }

    template <typename Widget = QWidget>
    static Widget& partOf(const QWidget* parent, const QString& name)
    {
        auto* widget = shownIn<Widget>(parent, name);
        if (widget == nullptr)
            throw std::runtime_error("Nothing is shown as " + name.toStdString());
        return *widget;
    }

    /// The path is a name, or that of a line and of something in it: "do0/remove".
    QWidget& widget(const QString& path) const
    {
        QWidget* found = nullptr;
        for (const QString& name : path.split(u'/'))
            found = &partOf(found != nullptr ? found : &pane, name);
        return *found;
    }

    void click(const QString& path) const { QTest::mouseClick(&widget(path), Qt::LeftButton, {}, {8, 8}); }

    static QStringList offered()
    {
        const auto& list = partOf<QListWidget>(popup(), "entries");
        QStringList keys;
        for (int row = 0; row < list.count(); ++row)
            keys << list.item(row)->data(pickerKeyRole).toString();
        return keys;
    }

    /// The entry for a new name has an empty key.
    static void pick(const QString& key)
    {
        auto& list = partOf<QListWidget>(popup(), "entries");
        const QListWidgetItem* item = list.item(static_cast<int>(offered().indexOf(key)));
        if (item == nullptr)
            throw std::runtime_error((key + " is not among " + offered().join(", ")).toStdString());
        list.scrollToItem(item);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
    }

    /// Replaces what the open question holds, and presses Enter.
    static void type(const QString& text)
    {
        QWidget& input = partOf(popup(), "input");
        QTest::keyClick(&input, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&input, Qt::Key_Backspace);
        QTest::keyClicks(&input, text);
        QTest::keyClick(&input, Qt::Key_Return);
    }

    static void dismiss()
    {
        if (popup() != nullptr)
            QTest::keyClick(popup(), Qt::Key_Escape);
    }

    /// Adds a sentence like that one, with nothing but what the pane offers.
    void build(const Record& wanted)
    {
        const auto sentence = static_cast<int>(sentences().size());
        for (const logic::Part part : logic::allParts) {
            for (int index = 0; const Record& clause : logic::clausesOf(wanted, part)) {
                click(part == logic::Part::When ? "newSentence"
                                                : QString::fromStdString("add-" + logic::keyOf(part)));
                buildClause({sentence, part, index}, clause);
                ++index;
            }
        }
        for (const char* key : {"once", "off"}) {
            if (valueOr(wanted, key, false))
                click(key);
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    RulesDocument document;
    LevelCursor cursor{document};
    PlainArt art;
    LogicPane pane{document, cursor, art};

private:
    /// What tells the forms of a word apart.
    static QStringList formOf(const Record& clause)
    {
        QStringList marks;
        for (const char* key : {"atLeast", "below", "count"}) {
            if (clause.fields.contains(key) && !clause.fields.contains("spawn"))
                marks << key;
        }
        const auto place = valueOr<std::string>(clause, "at", "random");
        return marks << (place == "here" || place == "random" ? place.c_str() : "kind")
                     << (valueOr(clause, "for", 0) > 0 ? "timed" : "");
    }

    void buildClause(const ClausePlace& place, const Record& wanted)
    {
        const Rule& words = wordingOf(document).wordsOf(place.part);
        const QString line = QString::fromStdString(logic::keyOf(place.part) + std::to_string(place.index));
        pick(QString::fromStdString(wordKeyOf(words, wanted)));
        dismiss();
        for (int form = 0; formOf(*clauseAt(document, place)) != formOf(wanted); ++form) {
            click(line + "/form");
            pick(offered().value(form, "a further form"));
            dismiss();
        }
        for (const auto& [declared, rule] : fieldsOf(words, wanted)) {
            const QString key = QString::fromStdString(declared->key);
            if (!wanted.fields.contains(declared->key) || shownIn(&widget(line), key) == nullptr)
                continue;
            click(line + u'/' + key);
            answer(*rule, wanted.fields.at(declared->key));
            dismiss();
            requireValid();
        }
        if (logic::isOff(wanted))
            widget(line).findChild<QAction*>("off")->trigger();
        requireValid();
    }

    void answer(const Rule& rule, const RuleValue& value) const
    {
        if (const int* number = std::get_if<int>(&value)) {
            type(typedNumber(rule, *number));
        } else if (const bool* toggle = std::get_if<bool>(&value)) {
            pick(*toggle ? "true" : "false");
        } else if (const auto* table = std::get_if<Table>(&value)) {
            QAbstractItemModel* cells = popup()->findChild<QTableView*>()->model();
            for (int column = 0; column < std::ssize(table->front());
                 ++column) // Tests change only the first row.
                cells->setData(cells->index(0, column), table->front()[column]);
            QTest::mouseClick(&partOf(popup(), "accept"), Qt::LeftButton);
        } else if (const QString text = QString::fromStdString(std::get<std::string>(value));
                   shownIn(popup(), "input") != nullptr) {
            type(text);
        } else if (rule.nameOf == NameOf::Counter && !offered().contains(text)) {
            pick({});
            type(text);
        } else {
            pick(text);
        }
    }

    void requireValid() const
    {
        if (const Problems problems = document.problemsOf(*document.schema().find("logic"));
            !problems.empty())
            throw std::runtime_error(problems.front().message.english());
    }
};

} // namespace quarters::test
