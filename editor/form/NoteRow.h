// The rows for what a preset says beside its rules, such as its hint, its author and its opponents.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/form/FormRow.h"
#include "gamecore/game/GameDefinition.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace quarters {

class NoteRow : public FormRow {
    Q_OBJECT

public:
    QWidget* input() const override { return m_label->buddy(); }
    Mark mark() const override { return m_document.isChanged(m_note) ? Mark::Changed : Mark::None; }
    bool hasEffect() const override { return true; }
    QString words() const override { return m_label->text() + u' ' + input()->accessibleDescription(); }

protected:
    /// Takes ownership of the input.
    NoteRow(RulesDocument& document, QString Notes::* note, const QString& caption, QWidget* input);

    void paintEvent(QPaintEvent* event) override;

    RulesDocument& m_document;
    QString Notes::* m_note;

private:
    QLabel* m_label;
};

class TextNoteRow : public NoteRow {
    Q_OBJECT

public:
    /// The field gets that object name, and shows its purpose while it is empty.
    TextNoteRow(RulesDocument& document, QString Notes::* note, const QString& name, const QString& caption,
                const QString& purpose);

signals:
    void typed(const QString& text);

private:
    void refresh();

    QLineEdit* m_field;
};

class OpponentRow : public NoteRow {
    Q_OBJECT

public:
    OpponentRow(RulesDocument& document, const GameDefinition& game);

    bool hasEffect() const override { return m_box->isEnabled(); }

signals:
    void effectChanged();

private:
    void showChoice();
    void findEffect();

    const GameDefinition& m_game;
    QComboBox* m_box;
    QLabel* m_unused;
};

} // namespace quarters
