#include <leyline/app.h>
#include <leyline/os.h>

int main(int argc, char **argv)
{
    ley_terminal_join();
    return ley_main(argc, argv);
}
