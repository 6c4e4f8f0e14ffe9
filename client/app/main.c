#include <leyline/app.h>

int main(int argc, char **argv)
{
    return ley_main(argc, argv);
}
