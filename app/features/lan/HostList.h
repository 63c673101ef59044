// The games that can be joined, one row each: a name, a line below it, and a note on the right.
#pragma once

#include "app/net/Endpoint.h"

#include <QListWidget>

#include <optional>
#include <vector>

namespace quarters::lan {

class HostList : public QListWidget {
public:
    struct Row {
        Endpoint endpoint;
        QString name;
        QString detail;
        QString note;
        bool isOpen = false; ///< Heard just now, and with a free seat.
    };

    HostList();

    /// The row that the player chose stays chosen. Until there is one, the first is.
    void setRows(std::vector<Row> rows);
    const std::vector<Row>& rows() const { return m_rows; }
    std::optional<Endpoint> chosen() const;

private:
    std::vector<Row> m_rows;
    std::optional<Endpoint> m_picked;
};

} // namespace quarters::lan
