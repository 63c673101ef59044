#include "app/features/preferences/GeneralSection.h"

#include "app/features/preferences/Choices.h"
#include "app/features/preferences/SoundSettings.h"
#include "app/services/Languages.h"
#include "app/ui/look/KeyHints.h"
#include "app/ui/look/Theme.h"
#include "app/ui/party/ProfileButton.h"
#include "app/ui/party/ProfileEditor.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPainter>
#include <QSlider>

namespace quarters {

namespace {

constexpr int fieldWidth = 280;
constexpr QSize swatchSize(34, 24);

/// A tiny picture of a game in that theme.
QIcon swatchOf(ThemeKind kind, qreal pixelRatio)
{
    const Theme theme = Theme::of(kind);
    QPixmap swatch(swatchSize * pixelRatio);
    swatch.setDevicePixelRatio(pixelRatio);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.border);
    painter.setBrush(theme.field);
    painter.drawRoundedRect(QRectF(0.5, 1.5, 29, 21), 4, 4);
    painter.setPen(QPen(theme.color(Color::Green), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{{6, 16}, {12, 16}, {12, 8}, {17, 8}});
    painter.setPen(QPen(theme.color(Color::Red), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoint(24, 8);
    painter.end();
    return swatch;
}

} // namespace

GeneralSection::GeneralSection(Settings& settings, Profiles& profiles, const Gamepads& pads)
    : m_settings(settings)
{
    m_form->setHorizontalSpacing(20);
    m_form->setVerticalSpacing(8);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    addHeading(tr("You"));
    addProfile(profiles);
    addLanguage();
    addHeading(tr("Look"));
    addTheme();
    addToggle(tr("Reduce flashing and shaking"), setting::calm, "reducedFlashing");
    addHeading(tr("Sound"));
    addVolume(tr("Effects"), setting::volume, "volume");
    addVolume(tr("Music"), setting::musicVolume, "musicVolume");
    addToggle(tr("Mute"), setting::muted, "muted");
    addHeading(tr("Gamepads"));
    addGamepads(pads);
}

void GeneralSection::addHeading(const QString& text)
{
    QLabel* heading = makeLabel(text, TextRole::Caption);
    heading->setContentsMargins(0, m_form->rowCount() > 0 ? 12 : 0, 0, 0);
    m_form->addRow(heading);
}

void GeneralSection::addRow(const QString& label, QWidget* field)
{
    (field->focusProxy() != nullptr ? field->focusProxy() : field)->setAccessibleName(label);
    QLabel* name = makeLabel(label);
    name->setMinimumHeight(field->sizeHint().height());
    m_form->addRow(name, field);
}

/// There is no field for the name, since typing another person's there would hand them this one's medals.
void GeneralSection::addProfile(Profiles& profiles)
{
    QPushButton* edit = withName("editProfile", makeButton(tr("My name and colour…")));
    connect(edit, &QPushButton::clicked, this,
            [this, &profiles] { (new ProfileEditor(profiles, this))->open(); });
    auto* field = new QWidget;
    layOutColumn(field, 8, {makeRow({new ProfileButton(profiles), edit, spareRoom})});
    addRow(tr("Player"), field);
}

void GeneralSection::addLanguage()
{
    auto* box = new QComboBox;
    m_language = box;
    box->setObjectName("language");
    box->setMaximumWidth(zoomed(fieldWidth));
    box->addItem(tr("Same as the system"), QString());
    for (const QString& code : Languages::codes())
        box->addItem(Languages::nameOf(code), code);
    box->setCurrentIndex(
        std::max(box->findData(m_settings.choice(setting::language, Languages::codes())), 0));
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, box] { m_settings.set(setting::language, box->currentData().toString()); });
    addRow(tr("Language"), box);
}

void GeneralSection::addTheme()
{
    const QStringList keys = themeKeys();
    const QStringList names{tr("Dark"), tr("Light"), tr("High contrast")};
    auto* themes = new Choices(QBoxLayout::LeftToRight, {});
    themes->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    for (int index = 0; index < keys.size(); ++index) {
        QPushButton* button = themes->add(names[index], keys[index]);
        button->setIcon(swatchOf(static_cast<ThemeKind>(index), devicePixelRatioF()));
        button->setIconSize(zoomed(swatchSize));
    }
    themes->choose(static_cast<int>(themeKindOf(m_settings.choice(setting::theme, keys))));
    connect(themes, &Choices::chosen, this,
            [this, keys](int index) { m_settings.set(setting::theme, keys[index]); });
    addRow(tr("Theme"), themes);
}

void GeneralSection::addVolume(const QString& label, const Setting<int>& which, const QString& objectName)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(objectName);
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setMaximumWidth(zoomed(fieldWidth));
    slider->setValue(m_settings.get(which));
    QLabel* figure = makeLabel({}, TextRole::Muted);
    const auto showFigure = [figure](int percent) { figure->setText(tr("%L1%").arg(percent)); };
    showFigure(slider->value());
    connect(slider, &QSlider::valueChanged, this, [this, showFigure, which](int percent) {
        showFigure(percent);
        m_settings.set(which, percent);
    });
    figure->setMinimumWidth(figure->fontMetrics().horizontalAdvance(QStringLiteral("1000 %")));

    auto* field = new QWidget;
    field->setFocusProxy(slider);
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins(0, 4, 0, 4);
    row->addWidget(slider, 100);
    row->addWidget(figure, 1);
    addRow(label, field);
}

void GeneralSection::addToggle(const QString& text, const Setting<bool>& which, const QString& objectName)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(objectName);
    box->setChecked(m_settings.get(which));
    connect(box, &QCheckBox::clicked, this, [this, which](bool isOn) { m_settings.set(which, isOn); });
    connect(&m_settings, &Settings::changed, box,
            [this, box, which] { box->setChecked(m_settings.get(which)); });
    m_form->addRow(QString(), box);
}

void GeneralSection::addGamepads(const Gamepads& pads)
{
    for (int seat = 0; seat < Gamepads::mostPads; ++seat) {
        QLabel* status = makeLabel({});
        status->setWordWrap(true);
        m_form->addRow(makeLabel(tr("Player %1").arg(seat + 1)), status);
        const auto showStatus = [this, &pads, status, seat] {
            const QString name = pads.nameAt(seat);
            m_form->setRowVisible(status, seat < 2 || !name.isEmpty());
            status->setText(name.isEmpty() ? tr("Not connected") : name);
            status->setForegroundRole(name.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
        };
        showStatus();
        connect(&pads, &Gamepads::pluggedIn, status, showStatus);
        connect(&pads, &Gamepads::unplugged, status, showStatus);
    }
    auto* hints = new KeyHints;
    hints->setHints(
        {{{labelOf(PadButton::South)}, tr("Choose")},
         {{labelOf(PadButton::East)}, tr("Back")},
         {{labelOf(PadButton::LeftShoulder), labelOf(PadButton::RightShoulder)}, tr("Next field")},
         {{labelOf(PadButton::Start)}, tr("Pause")}});
    m_form->addRow(QString(), hints);
}

} // namespace quarters
