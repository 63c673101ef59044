// What the tests of the editor's window share: someone at that window, who answers its questions.
#pragma once

#include "app/store/presets/PresetWriter.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QtTest>
#include <QtWidgets>

namespace quarters::test {

/// Answers the editor's questions in order: with a button's text, a name or a file's path.
class Replies : public QObject {
public:
    explicit Replies(QStringList answers) : m_answers(std::move(answers)) { startTimer(5); }

    bool allGiven() const { return m_answers.isEmpty(); }
    const QString& lastQuestion() const { return m_question; }

protected:
    void timerEvent(QTimerEvent* /*event*/) override
    {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            reply(dialog);
            dialog->parentWidget()->activateWindow(); // As a window manager would.
        }
    }

private:
    void reply(QDialog* dialog)
    {
        const QString answer = m_answers.isEmpty() ? "Cancel" : m_answers.takeFirst();
        if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
            m_question = box->text();
            for (QAbstractButton* button : box->buttons()) {
                if (button->text().remove(u'&') == answer) {
                    button->click();
                    return;
                }
            }
        } else if (answer != "Cancel") {
            dialog->findChild<QLineEdit*>(qobject_cast<QFileDialog*>(dialog) ? "fileNameEdit" : QString())
                ->setText(answer);
            dialog->accept();
            return;
        }
        dialog->reject();
    }

    QStringList m_answers;
    QString m_question;
};

class EditorFixture : public QObject {
protected:
    void start()
    {
        startWithReleasedDefaults();
        m_player = std::make_unique<Player>();
    }

    Shell& shell() { return m_player->shell(); }
    bool isEditing() { return m_player->find("editorDock") != nullptr; }
    QString openName() { return m_player->find<QComboBox>("editedPreset")->currentText(); }
    int field(const char* key) { return unfolded<QSpinBox>(key)->value(); }

    /// Null if the control does not show even with its group open.
    template <typename Widget = QWidget>
    Widget* unfolded(const char* name)
    {
        m_player->unfold(name);
        return m_player->find<Widget>(name);
    }

    std::optional<PresetEntry> stored(const QString& name)
    {
        return PresetWriter(shell().services().presets).named(m_player->selection().game(), name);
    }

    int storedWidth(const QString& name)
    {
        return std::get<int>(stored(name).value().preset.rules.at("width"));
    }

    void comeBack()
    {
        shell().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&shell(), patienceMs));
    }

    void toggleEditor() { m_player->tap(Qt::Key_E, Qt::ControlModifier); }

    void enter(const char* key, const QString& text)
    {
        unfolded(key)->setFocus();
        m_player->tap(Qt::Key_A, Qt::ControlModifier);
        m_player->type(text);
    }

    /// Gives the last question that a message box put.
    QString answering(const QStringList& answers, const std::function<void()>& action)
    {
        const Replies replies(answers);
        action();
        [&] { QVERIFY(m_player->waitFor([&] { return replies.allGiven(); })); }();
        if (shell().isVisible())
            comeBack();
        return replies.lastQuestion();
    }

    QString command(const char* name, const QStringList& answers = {})
    {
        return answering(answers, [&] { shell().findChild<QAction*>(name)->trigger(); });
    }

    void pick(const char* box, int index, const QStringList& answers = {})
    {
        answering(answers, [&] {
            unfolded<QComboBox>(box)->setCurrentIndex(index);
            emit m_player->find<QComboBox>(box)->activated(index);
        });
        QCoreApplication::processEvents();
    }

    void startWithOwnPreset()
    {
        toggleEditor();
        enter("width", "30");
        command("savePreset", {"Mine"});
    }

    std::unique_ptr<Player> m_player;
};

} // namespace quarters::test
