// quarters-cli: the arcade without a window.
#include "app/cli/Dispatch.h"
#include "gamecore/Catalog.h"

int main(int argc, char* argv[])
{
    return quarters::cli::dispatch(argc, argv, quarters::catalog());
}
