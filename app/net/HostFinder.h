// The guest's half of discovery: asks the network who is hosting, for as long as it exists.
#pragma once

#include "app/net/Endpoint.h"
#include "app/net/Network.h"
#include "app/wire/LanDiscovery.h"

#include <QObject>

#include <vector>

namespace quarters::lan {

struct FoundHost {
    Endpoint endpoint;
    Announcement announcement; ///< With plain names.
    int questionsMissed = 0;

    bool isOtherVersion() const { return announcement.version != protocolVersion; }
    bool isOpen() const { return !isOtherVersion() && !announcement.isFull; }
};

class HostFinder : public QObject {
    Q_OBJECT

public:
    static constexpr int maxHosts = 32;

    /// Throws a Refusal if the network cannot be used.
    explicit HostFinder(const Network& network, QObject* parent = nullptr);

    /// In the order in which they were found.
    const std::vector<FoundHost>& hosts() const { return m_hosts; }

signals:
    void changed();

private:
    void ask();
    void readAnswer();

    Network m_network;
    QUdpSocket* m_socket;
    std::vector<FoundHost> m_hosts;
};

} // namespace quarters::lan
