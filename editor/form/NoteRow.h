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

class ChoiceNoteRow : public NoteRow {
    Q_OBJECT

public:
    /// The first choice stands for an empty note. It also shows for an unknown one, which is kept as it is.
    ChoiceNoteRow(RulesDocument& document, QString Notes::* note, const QString& name, const QString& caption,
                  const QString& firstChoice, const std::vector<Choice>& choices);

    QString words() const override;

private:
    QComboBox* m_box;
};

class OpponentRow : public ChoiceNoteRow {
    Q_OBJECT

public:
    OpponentRow(RulesDocument& document, const GameDefinition& game);

    bool hasEffect() const override { return input()->isEnabled(); }

signals:
    void effectChanged();

private:
    void findEffect();

    const GameDefinition& m_game;
    QLabel* m_unused;
};

} // namespace quarters
