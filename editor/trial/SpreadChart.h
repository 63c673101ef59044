// Two histograms on one axis: a figure of the trial's games, over the same for the default rules.
#pragma once

#include <QWidget>

#include <vector>

namespace quarters {

class SpreadChart : public QWidget {
    Q_OBJECT

public:
    enum class Figure : std::uint8_t { Seconds, Points };

    SpreadChart(const QString& title, Figure figure, QWidget* parent = nullptr);

    void setSamples(std::vector<double> edited, std::vector<double> usual);

    QSize minimumSizeHint() const override { return {200, 120}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString figureText(double value) const;
    double axisEnd() const;
    void paintBars(QPainter& painter, const QRectF& area, const std::vector<double>& samples,
                   const QString& name, const QColor& color) const;

    Figure m_figure;
    std::vector<double> m_edited; ///< Both sorted.
    std::vector<double> m_usual;
};

} // namespace quarters
