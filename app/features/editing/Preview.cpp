#include "app/features/editing/Preview.h"

#include "editor/art/TransparentLayer.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"

#include <QCheckBox>

namespace quarters {

Preview::Preview(const Look& look, const GameDefinition& game, const RulesDocument& document,
                 const TestPlayBar& testPlay, const GameArt& art)
    : m_game(game)
    , m_document(document)
    , m_testPlay(testPlay)
    , m_playfield(withName("preview", new Playfield(look)))
{
    auto* plays = withName("computerPlays", new QCheckBox(tr("Let the computer play")));
    setFocusProxy(plays);
    connect(plays, &QCheckBox::toggled, this, [this](bool on) {
        showTrace(nullptr);
        m_demo->setPlaying(on);
        if (!on && m_demo->setup() != nullptr)
            m_demo->load(Setup::of(m_game, m_demo->setup()->rules, 1));
    });

    QBoxLayout* bar = makeRow({plays, {m_notice, 1}});
    bar->insertSpacing(1, 16);
    auto* stage = new QWidget;
    new TransparentLayer(stage, m_playfield, [this, plays, &art](QPainter& painter) {
        if (m_trace && !plays->isChecked()) {
            m_trace->paint(painter, [this](Point point) { return m_playfield->placeOf(point); }, art);
        }
    });
    layOutColumn(this, -1, {bar, {stage, 1}});
    connect(&document, &RulesDocument::changed, this, [this] { showTrace(nullptr); });
    connect(&testPlay, &TestPlayBar::startChosen, this, [this] { showTrace(nullptr); });
}

void Preview::showTrace(std::shared_ptr<const Trace> trace)
{
    m_trace = std::move(trace);
    refresh();
    update();
}

void Preview::refresh()
{
    if (!isVisible())
        return;
    m_playfield->setScenery(m_document.notes().scenery.toStdString());
    const Setup setup = Setup::of(m_game, m_testPlay.rules(), 1);
    const bool isPlayable = setup.problems().empty();
    const QString lastPlay = m_trace ? translated(m_trace->summary()) : QString();
    setRemark(m_notice, isPlayable ? lastPlay : tr("The preview waits until the problems are mended."),
              !isPlayable);
    if (isPlayable && (m_demo->setup() == nullptr || m_demo->setup()->rules != setup.rules))
        m_demo->load(setup);
}

} // namespace quarters
