// Puts the program into a language: our texts, Qt's own buttons, and the style of numbers and dates.
#pragma once

#include <QStringList>
#include <QTranslator>

namespace quarters {

class Languages {
public:
    /// Takes a code such as "de". An empty or unknown one follows the system. Widgets that exist
    /// keep their words, so the window is built afterwards.
    void apply(const QString& code);

    /// One for each translation that is compiled in.
    static QStringList codes();
    /// In that language: "Deutsch".
    static QString nameOf(const QString& code);
    /// The first that we have of the languages that a user prefers, such as "fr-CA"; or English.
    static QString firstKnown(const QStringList& preferred);

private:
    QTranslator m_ours;
    QTranslator m_qt;
};

} // namespace quarters
