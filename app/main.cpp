// quarters: the arcade's window.
#include "app/Launch.h"
#include "gamecore/Catalog.h"

int main(int argc, char* argv[])
{
    return quarters::launch(argc, argv, quarters::catalog());
}
