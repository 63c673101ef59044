#include "editor/kinds/ColorChooser.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QPainter>
#include <QRadioButton>

namespace quarters {

namespace {

class ColorSwatch final : public QRadioButton {
public:
    ColorSwatch(const GameArt& art, Color color) : m_art(art), m_color(color) {}

    QSize sizeHint() const override { return zoomed(QSize(24, 24)); }
    QSize minimumSizeHint() const override { return zoomed(QSize(18, 24)); }

protected:
    bool hitButton(const QPoint& /*place*/) const override { return true; }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const double radius = std::min(width(), height()) / 2.0 - 1;
        const QPointF middle = QRectF(rect()).center();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isChecked() || hasFocus()) {
            painter.setPen(QPen(hasFocus() ? palette().highlight() : palette().text(), 2));
            painter.drawEllipse(middle, radius, radius);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_art.color(m_color));
        painter.drawEllipse(middle, radius - 3, radius - 3);
    }

private:
    const GameArt& m_art;
    Color m_color;
};

} // namespace

ColorChooser::ColorChooser(ChosenKind& kind, const GameArt& art)
{
    const Rule& field = kind.field("color");
    setAccessibleName(translated(field.label));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    auto* swatches = new QButtonGroup(this);
    for (int index = 0; const Choice& choice : field.choices) {
        auto* swatch = withName(QString::fromStdString("color." + choice.key),
                                new ColorSwatch(art, static_cast<Color>(index)));
        swatch->setAccessibleName(translated(choice.label));
        swatch->setToolTip(translated(choice.label));
        swatches->addButton(swatch, index++);
        row->addWidget(swatch);
    }
    connect(swatches, &QButtonGroup::idClicked, this,
            [&kind, &field](int index) { kind.set(field, field.choices[index].key); });
    const auto show = [&kind, swatches] {
        swatches->button(static_cast<int>(kind.compiled().look.color))->setChecked(true);
    };
    connect(&kind, &ChosenKind::changed, this, show);
    show();
}

} // namespace quarters
