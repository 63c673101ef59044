// The fields for what a preset says beside its rules: the hint, the author and the description.
#pragma once

#include "editor/document/RulesDocument.h"

#include <QWidget>

class QGridLayout;

namespace quarters {

class NotesForm : public QWidget {
    Q_OBJECT

public:
    explicit NotesForm(RulesDocument& document);

private:
    void addField(const QString& name, const QString& caption, const QString& purpose, QString Notes::* note);

    RulesDocument& m_document;
    QGridLayout* m_grid;
};

} // namespace quarters
