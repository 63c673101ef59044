#include "app/features/editing/WholeImport.h"

#include "app/features/editing/Questions.h"
#include "app/store/presets/PresetBatch.h"
#include "editor/shared/text/Translated.h"

#include <QProgressDialog>

namespace quarters {

WholeImport::WholeImport(Shell& shell, const ImportedLevels& levels, QString source)
    : m_shell(shell)
    , m_levels(levels)
    , m_source(std::move(source))
{
}

std::optional<Import> WholeImport::run()
{
    const auto count = static_cast<int>(m_levels.pages.count);
    QProgressDialog progress(tr("Importing the levels…"), tr("Stop"), 0, count, &m_shell);
    progress.setWindowTitle(m_source);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(300);
    PresetBatch batch(m_shell.services().presets, *m_levels.game);
    std::optional<PresetEntry> first;
    for (int page = 0; page < count && !progress.wasCanceled(); ++page) {
        if (std::optional<Preset> preset = presetOf(page)) {
            const auto [entry, isNew] = batch.add(std::move(*preset), fileStemOf(page));
            ++(isNew ? m_added : m_known);
            first = first.value_or(entry);
        }
        progress.setValue(page + 1);
    }
    if (m_leftOut > 0) {
        Questions(&m_shell).tellFailure(
            translated(plural("Levels", "%n level(s) cannot be played, and stayed out.").count(m_leftOut)),
            Refusal(m_firstProblems));
    }
    return first ? std::optional(Import{.entry = *first, .notes = summary()}) : std::nullopt;
}

/// Gives nothing for a page that cannot be played, and notes why.
std::optional<Preset> WholeImport::presetOf(int page)
{
    constexpr int mostNamed = 6;
    try {
        return translatedPresetOf(m_levels, page, m_source);
    } catch (const Refusal& refusal) {
        // The refusal of a collection's level names that level already.
        const Text cause = refusal.problems().front().message;
        if (++m_leftOut <= mostNamed) {
            m_firstProblems.push_back({.message = m_levels.pages.isCollection()
                                           ? cause
                                           : Text::literal("%1: %2").arg(page + 1).arg(cause)});
        }
        return std::nullopt;
    }
}

/// Presets are listed by their files' names, so these keep the order of the pages.
QString WholeImport::fileStemOf(int page) const
{
    const qsizetype digits = QString::number(m_levels.pages.count).size();
    return fileNameFor(m_source) + u'-' + QString::number(page + 1).rightJustified(digits, u'0');
}

QString WholeImport::summary() const
{
    QString words = translated(plural("Levels", "Added %n level(s) to your presets.").count(m_added));
    if (m_known > 0)
        words += u' ' + translated(plural("Levels", "You had %n level(s) already.").count(m_known));
    return words;
}

} // namespace quarters
