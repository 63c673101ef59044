// What works each button of one game: two slots for each, with a warning for all that does two things.
#pragma once

#include "app/features/preferences/BindingSlot.h"
#include "app/services/Services.h"
#include "app/ui/input/StoredBinding.h"

#include <QGridLayout>
#include <QLabel>

#include <array>

namespace quarters {

class BindingTable : public QWidget {
    Q_OBJECT

public:
    /// A remark below the table.
    QLabel* addNote(const QString& text);

protected:
    struct Wording {
        std::array<QString, bindingSlots> headings;
        QString help;
        QString reset;
        QString resetName; ///< By which tests know that button.
    };

    BindingTable(Services& services, const GameDefinition& game, int player);

    /// The subclass's constructor calls this, once it can answer the questions below.
    void build(const Wording& wording);
    /// A slot that binds what is chosen in it.
    virtual BindingSlot* makeSlot(const Button& button, int slot) = 0;
    virtual std::vector<BindingSlot::Content> contentsOf(const Button& button) const = 0;
    virtual void unbind(const Button& button, int slot) = 0;
    virtual void reset() = 0;

    /// That many players, each with their options and under any rules.
    Seating seatingOf(int players) const;
    /// Empty unless the key or gamepad button of that name has several of those uses that count.
    QString clashAmong(const QString& name, const std::vector<KeyBindings::Use>& uses) const;

    LocalInput& input() const { return m_services.input; }
    const GameDefinition& game() const { return m_game; }
    int player() const { return m_player; }

private:
    struct Row {
        const Button* button;
        QLabel* label;
        std::array<BindingSlot*, bindingSlots> places;
    };

    void addRow(QGridLayout* grid, const Button& button, const Wording& wording);
    void refresh();

    Services& m_services;
    const GameDefinition& m_game;
    int m_player;
    std::vector<Row> m_rows;
    QLabel* m_warnings;
};

} // namespace quarters
