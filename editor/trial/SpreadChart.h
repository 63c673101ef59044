// A histogram of one figure of the trial's games and, if there are any, under it that of the default rules.
#pragma once

#include "editor/shared/widgets/Plot.h"

#include <QWidget>

namespace quarters {

class SpreadChart : public QWidget {
    Q_OBJECT

public:
    enum class Figure : std::uint8_t { Seconds, Points };

    SpreadChart(const QString& title, Figure figure);

    void setSamples(std::vector<double> edited, std::vector<double> usual);

    QSize minimumSizeHint() const override { return {150, 0}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString figureText(double value) const;
    void paintBars(QPainter& painter, const Plot& plot, const std::vector<double>& samples,
                   const QString& name, const QColor& color) const;

    Figure m_figure;
    std::vector<double> m_edited; ///< Both lists are sorted.
    std::vector<double> m_usual;
};

} // namespace quarters
