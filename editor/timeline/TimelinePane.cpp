#include "editor/timeline/TimelinePane.h"

#include "editor/document/AfterEdits.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "gamecore/game/SeatLook.h"
#include "gamecore/logic/Wording.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <bit>
#include <utility>

namespace quarters {

TimelinePane::TimelinePane(const RulesDocument& document, LevelCursor& cursor, const GameArt& art)
    : m_document(document)
    , m_cursor(cursor)
    , m_art(art)
    , m_summary(withName("timelineSummary", makeLabel({}, TextRole::Muted)))
    , m_caption(withName("timelineInstant", makeLabel({})))
    , m_list(withName("timelineTracks", new TrackList))
{
    setObjectName("timeline");
    QToolButton* earlier = makeToolButton(this, "earlierFiring", Glyph::StepBack, tr("Previous firing"));
    QToolButton* later = makeToolButton(this, "laterFiring", Glyph::StepForward, tr("Next firing"));
    QToolButton* close = makeToolButton(this, "closeTimeline", Glyph::Close, tr("Close the timeline"));
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_summary->setWordWrap(true);
    QBoxLayout* bar = makeRow({{m_summary, 1}, m_caption, earlier, later, close});
    bar->setSpacing(4);
    layOutColumn(this, 2, {bar, m_list});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    orderTabsByLayout(this);
    setFocusProxy(m_list);
    hide();

    connect(earlier, &QToolButton::triggered, this, [this] { chooseFiring(false); });
    connect(later, &QToolButton::triggered, this, [this] { chooseFiring(true); });
    connect(close, &QToolButton::triggered, this, [this] { display(nullptr); });
    connect(m_list, &TrackList::instantWanted, this, &TimelinePane::choose);
    connect(m_list, &TrackList::dismissed, this, [this] { m_cursor.setMoment({}); });
    connect(m_list, &TrackList::itemSelectionChanged, this, &TimelinePane::chooseSentenceOfRow);
    connect(&cursor, &LevelCursor::sentenceChanged, this, &TimelinePane::followCursorsSentence);
    connect(&cursor, &LevelCursor::momentChanged, this, &TimelinePane::followCursorsMoment);
    connect(&cursor, &LevelCursor::momentChanged, this, &TimelinePane::followEdits);
    connect(&cursor, &LevelCursor::wasReset, this, [this] { display(nullptr); });
    afterEdits(document, this, [this] { followEdits(); });
}

void TimelinePane::display(std::shared_ptr<const PlayLog> log)
{
    m_cursor.setMoment({});
    const bool hasNews = log && log->hasBegun() && !m_document.records("logic").empty();
    m_list->startAfresh(hasNews ? log.get() : nullptr);
    m_log = hasNews ? std::move(log) : nullptr;
    m_level = hasNews ? m_document.values() : RuleValues();
    if (hasNews) {
        addSentences();
        addCounters();
        m_list->showInstant(std::nullopt);
        followEdits();
    }
    setVisible(hasNews);
}

void TimelinePane::addSentences()
{
    const logic::Wording wording(m_document.schema(), *m_document.board()->vocabulary, m_level);
    // A test play that starts at a stage switches off the sentences that lead to earlier ones.
    const auto& inPlay = std::get<Records>(m_log->setup().rules.at("logic"));
    m_silentSentences = 0;
    for (int sentence = 0; sentence < std::ssize(playedSentences()); ++sentence) {
        const Text words = wording.sentence(playedSentences()[sentence]);
        QTreeWidgetItem* item
            = m_list->addTrack(Track::ofSentence(*m_log, sentence),
                               translated(Text::literal("%1. %2").arg(sentence + 1).arg(words)));
        const std::int64_t count = m_log->sentences()[sentence].countUntil(m_log->length());
        if (count > 0) {
            item->setText(TrackList::Figure, translated(Text::literal("%1×").arg(count)));
        } else if (logic::isOff(inPlay[sentence])) {
            item->setText(TrackList::Course,
                          inPlay[sentence] == playedSentences()[sentence] ? tr("Switched off")
                                                                          : tr("Skipped"));
            item->setForeground(TrackList::Course, palette().placeholderText());
        } else {
            item->setText(TrackList::Course, tr("Never fired"));
            item->setForeground(TrackList::Course, palette().brightText());
            ++m_silentSentences;
        }
    }
}

void TimelinePane::addCounters()
{
    Frame frame;
    m_log->matchAt(0).draw(frame);
    std::vector<QColor> colors(maxSeats);
    for (int seat = 0; seat < maxSeats; ++seat)
        colors[seat] = m_art.color(frame.viewOf(seat).color);
    for (const PlayLog::Counter& counter : m_log->counters()) {
        const Track track = Track::ofCounter(*m_log, counter, colors);
        if (counter.name != "score" || track.next(0)) // Many levels make no use of the score.
            m_list->addTrack(track, translated(counter.label));
    }
}

void TimelinePane::followEdits()
{
    if (!m_log)
        return;
    if (m_document.values() != m_level)
        setRemark(m_summary, tr("The level has changed since this test play."), false);
    else if (m_cursor.moment().match)
        setRemark(m_summary, tr("This is a moment of your test play. Click the level to go on editing."),
                  false);
    else if (m_silentSentences > 0)
        setRemark(m_summary, tr("%n sentence(s) never fired.", nullptr, m_silentSentences), true);
    else
        setRemark(m_summary, tr("Choose a mark to see that moment."), false);

    for (int sentence = 0; sentence < std::ssize(playedSentences()); ++sentence) {
        const std::optional<int> now = sentenceNow(sentence);
        QFont style = m_list->font();
        style.setStrikeOut(!now || m_document.records("logic")[*now] != playedSentences()[sentence]);
        m_list->topLevelItem(sentence)->setFont(TrackList::Title, style);
    }
}

std::optional<int> TimelinePane::sentenceNow(int played) const
{
    const Records& before = playedSentences();
    const Records& now = m_document.records("logic");
    if (played < std::ssize(now) && now[played] == before[played])
        return played;
    if (const auto moved = std::ranges::find(now, before[played]); moved != now.end())
        return static_cast<int>(moved - now.begin());
    const bool isReworded = now.size() == before.size() && std::ranges::count(before, now[played]) == 0;
    return isReworded ? std::optional(played) : std::nullopt;
}

void TimelinePane::choose(Instant instant)
{
    const auto match = std::make_shared<const Match>(m_log->matchAt(instant));
    const auto firesThen
        = [instant](const Track& track) { return track.sentence() && track.next(instant) == instant; };
    const std::vector<Track>& tracks = m_list->tracks();
    const int row = m_list->currentRow();
    std::optional<int> sentence = row >= 0 && firesThen(tracks[row]) ? tracks[row].sentence() : std::nullopt;
    if (const auto other = std::ranges::find_if(tracks, firesThen); !sentence && other != tracks.end())
        sentence = other->sentence();

    std::vector<SentenceFired> firings = match->lastEvents().firings;
    std::erase_if(firings, [&](const SentenceFired& fired) { return fired.sentence != sentence; });
    Moment moment{match};
    for (const SentenceFired& fired : firings) {
        const auto firstSeat = std::countr_zero(fired.seats.to_ulong());
        if (fired.here && firstSeat < maxSeats)
            moment.marks.push_back({*fired.here, firstSeat});
    }
    m_cursor.setMoment(std::move(moment));
    m_list->showInstant(instant);
    m_caption->setText(captionOf(instant, firings));
    if (sentence)
        chooseSentence(*sentence);
}

/// The row stays as it is, so that the keys go on along it.
void TimelinePane::chooseSentence(int played)
{
    const QScopedValueRollback isChoosing(m_isChoosing, true);
    m_cursor.setSentence(sentenceNow(played));
}

void TimelinePane::chooseFiring(bool isLater)
{
    // Sentences that fire in the same instant come one after the other.
    using Firing = std::pair<Instant, int>;
    const std::optional<Instant> shown = m_list->instant();
    const Firing from{shown.value_or(isLater ? -1 : m_log->length() + 1), m_list->currentRow()};
    std::vector<Firing> nearest;
    for (int row = 0; row < std::ssize(playedSentences()); ++row) {
        const Track& track = m_list->tracks()[row];
        if (const auto at = isLater ? track.next(from.first + (row > from.second ? 0 : 1))
                                    : track.previous(from.first - (row < from.second ? 0 : 1)))
            nearest.emplace_back(*at, row);
    }
    if (nearest.empty())
        return;
    const auto [instant, row] = isLater ? std::ranges::min(nearest) : std::ranges::max(nearest);
    m_list->setCurrentItem(m_list->topLevelItem(row));
    choose(instant);
}

void TimelinePane::chooseSentenceOfRow()
{
    const QList<QTreeWidgetItem*> selected = m_list->selectedItems();
    if (selected.isEmpty() || m_isChoosing)
        return;
    if (const std::optional<int> sentence
        = m_list->tracks()[m_list->indexOfTopLevelItem(selected.first())].sentence())
        chooseSentence(*sentence);
}

void TimelinePane::followCursorsSentence()
{
    if (!m_log || m_isChoosing || !m_cursor.sentence())
        return;
    const QScopedValueRollback isChoosing(m_isChoosing, true);
    for (int played = 0; played < std::ssize(playedSentences()); ++played) {
        if (sentenceNow(played) == m_cursor.sentence())
            m_list->setCurrentItem(m_list->topLevelItem(played));
    }
}

void TimelinePane::followCursorsMoment()
{
    if (m_cursor.moment().match)
        return;
    m_list->showInstant(std::nullopt);
    m_caption->clear();
}

QString TimelinePane::captionOf(Instant instant, const std::vector<SentenceFired>& firings) const
{
    QStringList parts{m_log->countsMoves() ? tr("Move %1").arg(instant)
                                           : translated(Text::duration(instant, 1))};
    SeatSet seats;
    for (const SentenceFired& fired : firings)
        seats |= fired.seats;
    for (int seat = 0; seat < m_log->seats(); ++seat) {
        if (seats[seat] && std::cmp_less(seats.count(), m_log->seats()))
            parts << translated(seats.count() == 1 ? playerCaption(seat) : seatTag(seat));
    }
    return parts.join(QStringLiteral(" · "));
}

} // namespace quarters
