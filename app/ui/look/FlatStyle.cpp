#include "app/ui/look/FlatStyle.h"

#include "app/ui/look/Theme.h"
#include "editor/shared/widgets/Colors.h"
#include "editor/shared/widgets/Icons.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace quarters {

namespace {

constexpr int controlHeight = 30;
constexpr int textInset = 5;

bool has(const QStyleOption* option, QStyle::State flags)
{
    return option->state.testAnyFlags(flags);
}

bool isPrimary(const QStyleOption* option, const QWidget* widget)
{
    return widget != nullptr && widget->property(primaryProperty).toBool()
        && has(option, QStyle::State_Enabled);
}

void drawBox(QPainter* painter, const QRectF& rect, const QColor& fill, const QPen& outline, qreal radius = 6)
{
    const qreal inset = outline.widthF() / 2;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setBrush(fill);
    painter->setPen(outline);
    painter->drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius * zoom(), radius * zoom());
    painter->restore();
}

QPen outlineOf(const QStyleOption* option)
{
    return has(option, QStyle::State_HasFocus) ? QPen(option->palette.highlight(), 2)
                                               : QPen(option->palette.mid(), 1);
}

QColor lit(const QColor& color, const QStyleOption* option)
{
    const bool hovered = has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
    const float amount = (hovered ? 0.08F : 0) + (has(option, QStyle::State_Sunken) ? 0.12F : 0);
    return blend(color, option->palette.windowText().color(), amount);
}

void drawButton(const QStyleOption* option, QPainter* painter, const QWidget* widget)
{
    const QColor accent = option->palette.linkVisited().color();
    const QColor plain = option->palette.button().color();
    if (isPrimary(option, widget))
        drawBox(painter, option->rect, lit(accent, option),
                QPen(has(option, QStyle::State_HasFocus) ? option->palette.windowText() : accent, 2));
    else
        drawBox(painter, option->rect,
                lit(has(option, QStyle::State_On) ? blend(plain, accent, 0.35F) : plain, option),
                outlineOf(option));
}

void drawCheckBox(const QStyleOption* option, QPainter* painter)
{
    const QPalette& palette = option->palette;
    const bool isOn = has(option, QStyle::State_On);
    drawBox(painter, option->rect, (isOn ? palette.highlight() : palette.base()).color(),
            QPen(isOn ? palette.highlight() : palette.placeholderText(), 1), 4);
    if (isOn)
        paintGlyph(*painter, Glyph::Tick, QRectF(option->rect).center(), palette.highlightedText().color(),
                   zoomed(glyphSize));
    if (has(option, QStyle::State_HasFocus))
        drawBox(painter, option->rect, Qt::transparent, QPen(palette.windowText(), 2), 4);
}

void drawSlider(const QStyleOption* option, QPainter* painter, const QRectF& groove, const QRectF& handle)
{
    const QPalette& palette = option->palette;
    const QColor accent
        = has(option, QStyle::State_Enabled) ? palette.highlight().color() : palette.mid().color();
    QRectF track(groove.left(), handle.center().y() - 2, groove.width(), 4);
    drawBox(painter, track, palette.mid().color(), Qt::NoPen, 2);
    track.setRight(handle.center().x());
    drawBox(painter, track, accent, Qt::NoPen, 2);
    drawBox(painter, handle, lit(accent, option),
            QPen(has(option, QStyle::State_HasFocus) ? palette.windowText() : accent, 2),
            handle.height() / 2 / zoom());
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        drawButton(option, painter, widget);
        break;
    case PE_PanelButtonTool:
        if (!has(option, State_AutoRaise)
            || has(option, State_On | State_Raised | State_Sunken | State_HasFocus))
            drawButton(option, painter, widget);
        break;
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0)
            drawBox(painter, option->rect, option->palette.base().color(), outlineOf(option));
        else
            painter->fillRect(option->rect, option->palette.base());
        break;
    case PE_IndicatorCheckBox:
        drawCheckBox(option, painter);
        break;
    case PE_PanelMenu:
        drawBox(painter, option->rect, option->palette.button().color(),
                QPen(option->palette.placeholderText(), 1), 0);
        break;
    case PE_Frame:
        drawBox(painter, option->rect, Qt::transparent, QPen(outlineOf(option).brush(), 1), 0);
        break;
    case PE_FrameFocusRect:
        if (widget != nullptr && widget->inherits("QAbstractButton"))
            break; // Their outline shows the focus.
        [[fallthrough]];
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        element == CE_PushButtonLabel && button != nullptr && isPrimary(option, widget)) {
        QStyleOptionButton onAccent = *button;
        onAccent.palette.setColor(QPalette::ButtonText, Theme::inkOnFill);
        QProxyStyle::drawControl(element, &onAccent, painter, widget);
    } else if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
               element == CE_ComboBoxLabel && combo != nullptr) {
        QStyleOptionComboBox elided = *combo; // Fusion would cut a long choice in mid-letter.
        const int room = subControlRect(CC_ComboBox, combo, SC_ComboBoxEditField, widget).width();
        elided.currentText = combo->fontMetrics.elidedText(combo->currentText, Qt::ElideRight, room);
        QProxyStyle::drawControl(element, &elided, painter, widget);
    } else if (element == CE_HeaderSection) {
        painter->fillRect(option->rect, option->palette.alternateBase());
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), option->palette.mid());
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    const auto partRect = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    const auto drawArrow = [&](Glyph glyph, SubControl part, QPointF shift) {
        paintGlyph(*painter, glyph, QRectF(partRect(part)).center() + shift,
                   palette.placeholderText().color(), zoomed(glyphSize));
    };
    if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        drawBox(painter, option->rect,
                combo->editable ? palette.base().color() : lit(palette.button().color(), option),
                outlineOf(option));
        drawArrow(Glyph::ChevronDown, SC_ComboBoxArrow, {-3, 0});
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawBox(painter, option->rect, palette.base().color(), outlineOf(option), spin->frame ? 6 : 0);
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            drawArrow(Glyph::ChevronUp, SC_SpinBoxUp, {-1, 1});
            drawArrow(Glyph::ChevronDown, SC_SpinBoxDown, {-1, -1});
        }
    } else if (const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
               control == CC_Slider && slider->orientation == Qt::Horizontal) {
        drawSlider(option, painter, partRect(SC_SliderGroove), partRect(SC_SliderHandle));
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, palette.window());
        drawBox(painter, partRect(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                lit(palette.mid().color(), option), Qt::NoPen, 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return {std::max(fusion.width(), size.width() + zoomed(28)),
                std::max(fusion.height(), zoomed(controlHeight))};
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit:
        return {fusion.width() + textInset, std::max(fusion.height(), zoomed(controlHeight))};
    default:
        return fusion;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const QRect fusion = QProxyStyle::subControlRect(control, option, part, widget);
    const bool holdsText = (control == CC_ComboBox && part == SC_ComboBoxEditField)
        || (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return holdsText ? fusion.adjusted(textInset, 0, 0, 0) : fusion;
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    // Searching the desktop's icon themes for this icon would slow the start by a tenth.
    return icon == SP_LineEditClearButton ? iconOf(Glyph::Close)
                                          : QProxyStyle::standardIcon(icon, option, widget);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return zoomed(18);
    case PM_ScrollBarExtent:
        return zoomed(11);
    case PM_ButtonIconSize:
    case PM_SmallIconSize:
    case PM_MenuButtonIndicator:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_SliderLength:
    case PM_SliderThickness:
    case PM_TabBarTabHSpace:
    case PM_TabBarTabVSpace:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return zoomed(QProxyStyle::pixelMetric(metric, option, widget));
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_MenuBar_AltKeyNavigation: // A stray Alt in mid-game would move the focus.
        return 0;
    case SH_Slider_AbsoluteSetButtons: // A click goes straight to that place, as in a video player.
        return Qt::LeftButton;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace quarters
